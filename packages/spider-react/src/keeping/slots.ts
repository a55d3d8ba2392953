import { LEVELS, type Suits } from '#core/rules/card';
import { stampAfter, type Format } from './format';
import { isUnfinished, newerPlay, readPlay, writePlay, type Play } from './play';
import { set, type Cell, type Store } from './store';

export type Slot = Cell<Play>;

/** The saved games: one for each level, and spare ones for linked and pasted games. */
export interface Slots {
  readonly all: readonly Slot[];
  own(suits: Suits): Slot;
  /** The spare slot used longest ago, and one with an unfinished game only if all have one. */
  spare(except?: Slot): Slot;
  /** The most recently played of the games that pass the test. */
  latest(test: (play: Play) => unknown): Slot | undefined;
  /** Stores a game as the latest, giving up any other in its slot. Returns where it went. */
  put(play: Play, wanted: Slot): Slot;
}

const SPARE_NAMES = ['a', 'b', 'c', 'd', 'e'];

export function createSlots(store: Store, onGivenUp: (play: Play) => void): Slots {
  const all = [...LEVELS, ...SPARE_NAMES].map((name) => {
    const format: Format<Play> = {
      read: readPlay,
      write: writePlay,
      join(mine, theirs, unsaved) {
        if (mine.id === theirs.id) return newerPlay(mine, theirs);
        // Two different games want one slot, and this one is stored nowhere else.
        if (unsaved && isUnfinished(mine)) put(mine, spare(slot));
        return theirs;
      },
    };
    const slot: Slot = store.cell(`game:${name}`, format);
    return slot;
  });

  const stampOf = ({ value }: Slot): number => value?.at ?? 0;
  const worth = (slot: Slot): number => (slot.locked ? 2 : Number(isUnfinished(slot.value)));

  function spare(except?: Slot): Slot {
    const spares = all.slice(LEVELS.length).filter((slot) => slot !== except);
    return spares.sort((a, b) => worth(a) - worth(b) || stampOf(a) - stampOf(b))[0]!;
  }

  function put(play: Play, wanted: Slot): Slot {
    if (wanted.locked) wanted.value = undefined;
    const slot = wanted.locked ? spare() : wanted;
    const held = slot.value;
    if (held && held.id !== play.id && isUnfinished(held)) onGivenUp(held);
    set(slot, { ...play, at: stampAfter(all.flatMap(({ value }) => value ?? [])) });
    return slot;
  }

  return {
    all,
    own: (suits) => all[LEVELS.indexOf(suits)]!,
    spare,
    latest: (test) =>
      all.filter(({ value }) => value && test(value)).sort((a, b) => stampOf(b) - stampOf(a))[0],
    put,
  };
}
