import { winnableDeal } from '#core/deals/winnable';
import type { Suits } from '#core/rules/card';
import { restarted, type Game } from '#core/rules/game';
import { MAX_DEAL, newGame } from '#core/rules/new-game';
import type { Kept } from './kept';
import { haveSameStart, isOver, isUnfinished, newPlay } from './play';
import type { Slot } from './slots';

// Each of these stores the game to play next, and returns its slot.

function deal({ slots, settings }: Kept, suits: Suits, slot: Slot): Slot {
  const random = Math.random();
  const deal = settings.value?.anyDeal
    ? 1 + Math.floor(random * MAX_DEAL)
    : winnableDeal(suits, random);
  return slots.put(newPlay(newGame({ suits, deal })), slot);
}

function resume({ slots }: Kept, slot: Slot): Slot {
  return slots.put(slot.value!, slot);
}

/** The level's own unfinished game, or else a linked one of that level, or else a fresh one. */
export function chooseLevel(kept: Kept, suits: Suits): Slot {
  const own = kept.slots.own(suits);
  if (isUnfinished(own.value)) return resume(kept, own);
  const linked = kept.slots.latest((play) => play.game.suits === suits && isUnfinished(play));
  if (linked) return resume(kept, linked);
  return own.value && !isOver(own.value) ? resume(kept, own) : deal(kept, suits, own);
}

/** The game last played. If that was won, its level goes on. */
export function chooseLast(kept: Kept, defaultSuits: Suits): Slot {
  const last = kept.slots.latest(() => true);
  if (!last?.value) return chooseLevel(kept, defaultSuits);
  return isOver(last.value) ? chooseLevel(kept, last.value.game.suits) : last;
}

export function chooseVisit(kept: Kept, game: Game): Slot {
  const { slots } = kept;
  const begun = slots.latest((play) => isUnfinished(play) && haveSameStart(play.game, game));
  if (begun) return resume(kept, begun);
  const same = slots.latest((play) => haveSameStart(play.game, game));
  // Another tab may have this very table open, and should not be disturbed.
  if (same?.value?.game.moves === 0 && game.moves === 0) return resume(kept, same);
  return slots.put(newPlay(game, same?.value?.helped), same ?? slots.spare());
}

/** The slot whose game a new deal gives up: the one on the table, if it is of that level. */
export function slotToGiveUp({ slots }: Kept, suits: Suits, current: Slot | undefined): Slot {
  return current?.value?.game.suits === suits ? current : slots.own(suits);
}

export function chooseNew(kept: Kept, suits: Suits, current: Slot): Slot {
  const own = kept.slots.own(suits);
  const slot = slotToGiveUp(kept, suits, current);
  if (slot === own || isUnfinished(own.value)) return deal(kept, suits, slot);
  // The linked game is given up, and the new one goes where its level will look for it.
  kept.slots.put(newPlay(restarted(slot.value!.game), slot.value!.helped), slot);
  return deal(kept, suits, own);
}

/** The same cards again: still the same game for the records, unless it was won. */
export function chooseRestart({ slots }: Kept, current: Slot): Slot {
  const play = current.value!;
  const game = restarted(play.game);
  if (!isUnfinished(play)) return slots.put(newPlay(game, play.helped), current);
  const { revision, restarts } = play;
  return slots.put(
    { ...play, game, timeMs: 0, revision: revision + 1, restarts: restarts + 1 },
    current,
  );
}
