import { mirrored, place } from './path';

const BODY = 'M0 4Q2 4 2 0C6 -2 5 -9 0 -9Z';
const LEGS =
  'M1 0L7 -3L8 -12L8.2 -2.2L1 1ZM1 1L9 0L12 -6L9.8 1L1 2ZM1 2L9 3L11 9L8.2 4L1 3ZM1 3L6 6L4 12L4.8 6.4L1 4Z';

/** The spider emblem, head down as on its thread: a filled path in a 24 by 24 box. */
export const SPIDER_PATH: string = place(mirrored(BODY + LEGS), 12, 12, 1);
