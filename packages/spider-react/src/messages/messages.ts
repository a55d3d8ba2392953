import type { CoachKey } from './coach';
import type { Message } from './language';
import type { PanelKey } from './panels';
import type { TableKey } from './table';

/** Every text of the game, by key. */
export type Messages = Record<TableKey | CoachKey | PanelKey, Message>;
