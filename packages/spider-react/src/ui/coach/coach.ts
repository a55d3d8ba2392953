// The entry of the coach's chunk: what hints, the solver and prompts say and draw on the table.
export { adviceNotice, provedDeadEndNotice } from './advice-notice';
export { hintWords } from './move-words';
export { promptFor } from './prompts';
