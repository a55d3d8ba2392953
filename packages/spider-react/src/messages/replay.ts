import { phrasebook } from './language';
import { replayEn } from './replay.en';
import { replayVi } from './replay.vi';

export type ReplayKey = keyof typeof replayEn;

/** The words around a game that is being looked through. */
export const replayText = phrasebook<ReplayKey>({ en: replayEn, vi: replayVi });
