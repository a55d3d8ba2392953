/** Moves the last `count` cards of one column to another. Columns count from 0. */
export type Move = { type: 'move'; from: number; to: number; count: number };
/** An action that goes into the history. */
export type Step = Move | { type: 'deal' };
export type Action = Step | { type: 'undo' } | { type: 'redo' };
