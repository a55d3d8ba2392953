import type { ReactNode } from 'react';

/** A line drawing in a 24 by 24 box. */
export function Icon({ path }: { path: string }): ReactNode {
  return (
    <svg className="spider-icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  );
}
