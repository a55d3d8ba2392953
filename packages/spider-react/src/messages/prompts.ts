import { phrasebook } from './language';
import { promptsEn } from './prompts.en';
import { promptsVi } from './prompts.vi';

export type PromptKey = keyof typeof promptsEn;

/** The words of a first game's prompts. */
export const promptText = phrasebook<PromptKey>({ en: promptsEn, vi: promptsVi });
