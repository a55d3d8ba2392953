import type { Outcome } from './ledger';
import type { Play } from './play';
import { noRecords, recordsFormat, withOutcome, type Records } from './records';
import type { Settings } from './settings';
import { settingsFormat } from './settings-format';
import { createSlots, type Slots } from './slots';
import { set, type Cell, type Store } from './store';
import type { Best } from './types';

/** All that is stored under one storage key. */
export interface Kept {
  records: Cell<Records>;
  slots: Slots;
  settings: Cell<Partial<Settings>>;
  /** Puts an outcome in the records. Returns the bests it set, or null if it was there already. */
  record(play: Play, outcome: Outcome): Best[] | null;
}

export function createKept(store: Store): Kept {
  // The records come first, and so are written first. A kill between the two writes then leaves
  // a game one action behind its record, and repeating that action records nothing new.
  const records = store.cell('records', recordsFormat);
  const slots = createSlots(store, (play) => record(play, 'lost'));
  const settings = store.cell('settings', settingsFormat);

  function record(play: Play, outcome: Outcome): Best[] | null {
    if (!play.ranked) return [];
    const next = withOutcome(records.value ?? noRecords(), play, outcome);
    if (next) set(records, next.records);
    return next && next.bests;
  }

  return { records, slots, settings, record };
}
