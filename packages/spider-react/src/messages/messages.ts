import type { AdviceKey } from './advice';
import type { DailyKey } from './daily';
import type { DialogKey } from './dialogs';
import type { Message } from './language';
import type { ReplayKey } from './replay';
import type { TableKey } from './table';

/** Every text of the game, by key. */
export type Messages = Record<TableKey | AdviceKey | DailyKey | DialogKey | ReplayKey, Message>;
