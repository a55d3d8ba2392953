// The entry of the grades' chunk, which loads once the player has chosen a grade.
export { pickDeal } from '@spider-solitaire/core';
