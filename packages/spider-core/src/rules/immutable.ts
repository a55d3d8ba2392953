// immer enters the project here and nowhere else.
export { freeze, produce, type Draft } from 'immer';
