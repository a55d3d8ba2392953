import type { AdviceKey } from './advice';
import type { DialogKey } from './dialogs';
import type { Message } from './language';
import type { TableKey } from './table';

/** Every text of the game, by key. */
export type Messages = Record<TableKey | AdviceKey | DialogKey, Message>;
