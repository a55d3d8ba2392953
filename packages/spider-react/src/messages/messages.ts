import type { AdviceKey } from './advice';
import type { DailyKey } from './daily';
import type { DialogKey } from './dialogs';
import type { Message } from './language';
import type { PromptKey } from './prompts';
import type { ReplayKey } from './replay';
import type { ReviewKey } from './review';
import type { ShareKey } from './share';
import type { StudyKey } from './study';
import type { TableKey } from './table';

/** Every text of the game, by key. */
export type Messages = Record<
  | TableKey
  | AdviceKey
  | DailyKey
  | DialogKey
  | PromptKey
  | ReplayKey
  | ReviewKey
  | ShareKey
  | StudyKey,
  Message
>;
