import type { ReactNode } from 'react';

const SPADE =
  'M0-12C3-7 10.5-3 10.5 2.5C10.5 8 4 9.5 1 5Q1 10 4 12H-4Q-1 10-1 5C-4 9.5-10.5 8-10.5 2.5C-10.5-3-3-7 0-12Z';
const HEART = 'M0 11.5C-3 6-11 1.5-11-4.5C-11-12-2-13 0-6C2-13 11-12 11-4.5C11 1.5 3 6 0 11.5Z';
const LEGS = 'M2 2Q8-1 9-3T10-12M2 4Q11 3 13 1T17-6M2 6Q11 7 12.5 9T16 17M2 7Q6.5 11 7 14T5.5 21';
const BODY =
  'M0-16C2.5-11 7.5-8 7.5-3C7.5 1.5 3 3 1 2C6 4 5 11 0 11C-5 11-6 4-1 2C-3 3-7.5 1.5-7.5-3C-7.5-8-2.5-11 0-16Z';

/** What the pictures draw more than once, each centred on the origin. */
export function Shapes(): ReactNode {
  return (
    <svg className="unseen" aria-hidden>
      <defs>
        <path id="suit-S" d={SPADE} />
        <path id="suit-H" d={HEART} />
        <g id="spider">
          <g fill="none" stroke="currentColor" strokeWidth="1.3" strokeLinecap="round">
            <path d={LEGS} />
            <path d={LEGS} transform="scale(-1 1)" />
          </g>
          <path d={BODY} fill="currentColor" />
          <path d="M0-9 2.6-4.8 0-.6-2.6-4.8Z" fill="#d42b3d" />
        </g>
        <pattern id="weave" width="7" height="7" patternUnits="userSpaceOnUse">
          <path d="M0 0H7V7H0Z" fill="#9c1f30" />
          <path d="M0 0 7 7M7 0 0 7" stroke="#d9737f" strokeWidth=".5" />
        </pattern>
        <linearGradient id="paper" x2="1" y2="1">
          <stop stopColor="#fffefa" />
          <stop offset="1" stopColor="#f1ead8" />
        </linearGradient>
      </defs>
    </svg>
  );
}
