import type { Step } from '../rules/action';
import { faceOf, KING, type Card } from '../rules/card';
import { editableCopy, playStep } from '../rules/steps';
import { continuesRun, type Table } from '../rules/table';
import type { Mistake } from './types';

type Reason = Pick<Mistake, 'reason' | 'face' | 'suit'>;

/** Where a line ends. It holds only cards that were face up before it, so it gives nothing away. */
interface Ending {
  /** What each card lies on: a face-up card, the bare table, or a card not yet seen. */
  under: Map<Card, Card | 'table' | 'unseen'>;
  free: Card[];
  empties: number;
  finished: readonly (readonly Card[])[];
  deals: boolean;
  /** If it turns a card: how many lay face down in that column. */
  dug?: number;
}

function endingOf(start: Table, line: readonly Step[]): Ending {
  const table = editableCopy(start);
  for (const step of line) if (step.type === 'move') playStep(table, step, 0);
  const finished = table.done.slice(start.done.length);
  const deals = line.at(-1)?.type === 'deal';
  const ending: Ending = { under: new Map(), free: [], empties: 0, finished, deals };
  const lay = (cards: readonly Card[], base: 'table' | 'unseen'): void =>
    cards.forEach((card, index) => ending.under.set(card, cards[index - 1] ?? base));
  for (const run of finished) lay(run, 'table');
  table.columns.forEach(({ cards }, column) => {
    const { down } = start.columns[column]!;
    lay(cards.slice(down), down > 0 ? 'unseen' : 'table');
    if (cards.length === 0) ending.empties++;
    else if (cards.length === down) ending.dug = down;
    else ending.free.push(cards.at(-1)!);
  });
  return ending;
}

function parentOf({ under }: Ending, card: Card): Card | undefined {
  const parent = under.get(card);
  return typeof parent === 'object' ? parent : undefined;
}

function isInSuit(ending: Ending, card: Card): boolean {
  const parent = parentOf(ending, card);
  return parent !== undefined && continuesRun(parent, card);
}

function isOutOfOrder(ending: Ending, card: Card): boolean {
  const parent = parentOf(ending, card);
  return parent !== undefined && parent.rank !== card.rank + 1;
}

function count(ending: Ending, holds: (ending: Ending, card: Card) => boolean): number {
  return [...ending.under.keys()].filter((card) => holds(ending, card)).length;
}

/** How many ranks a new card could have and go on a free card. Nothing goes on an Ace. */
function places({ free }: Ending): number {
  return new Set(free.map(({ rank }) => rank).filter((rank) => rank > 1)).size;
}

/** The weightiest fact that tells the two lines apart. `MistakeReason` defines each. */
export function reasonFor(
  table: Table,
  lines: Pick<Mistake, 'played' | 'better'>,
  endsDead: boolean,
): Reason {
  const start = endingOf(table, []);
  const played = endingOf(table, lines.played);
  const better = endingOf(table, lines.better);
  const cards = [...start.under.keys()];
  const moves = (ending: Ending, card: Card): boolean =>
    ending.under.get(card) !== start.under.get(card);
  const about = (reason: Mistake['reason'], card: Card): Reason => ({ reason, face: faceOf(card) });

  const [first] = lines.played;
  if (first?.type === 'move' && start.empties === 1 && !table.columns[first.to]!.cards[0]) {
    const source = table.columns[first.from]!.cards;
    const card = source.at(-first.count)!;
    const fills = first.count < source.length;
    const betterMovesKing = cards.some((other) => other.rank === KING && moves(better, other));
    if (fills && card.rank === KING && !betterMovesKing)
      return about('king-took-last-column', card);
    if (fills && endsDead) return about('took-last-column', card);
  }
  if (endsDead) return { reason: 'dead-end' };
  const [run] = better.finished;
  if (run && played.finished.length === 0) return { reason: 'missed-run', suit: run[0]!.suit };
  if (played.deals && better.dug) return { reason: 'dealt-early' };

  if (better.empties > played.empties) {
    const takesColumn = (ending: Ending, card: Card): boolean =>
      card.rank === KING &&
      moves(ending, card) &&
      !ending.finished.some((run) => run.includes(card));
    const king = cards.find((card) => takesColumn(played, card));
    if (king && !cards.some((card) => takesColumn(better, card))) {
      return about('king-in-empty-column', king);
    }
    if (start.empties > 0 && played.empties === 0) return { reason: 'spent-empty-column' };
    if (better.empties > start.empties) return { reason: 'missed-empty-column' };
  }

  // Of two equal cards either may be joined, so it is the number of them in suit that must differ.
  const inSuit = (ending: Ending, card: Card): number =>
    cards.filter((twin) => faceOf(twin) === faceOf(card) && isInSuit(ending, twin)).length;
  const unjoined = cards.filter(
    (card) =>
      count(better, isInSuit) > count(played, isInSuit) &&
      isInSuit(better, card) &&
      !isInSuit(played, card) &&
      inSuit(better, card) > inSuit(played, card),
  );
  const broken = unjoined.find((card) => isInSuit(start, card));
  if (broken) return about('broke-run', broken);
  const offSuit = unjoined.find((card) => moves(played, card) && parentOf(played, card));
  if (offSuit) return about('off-suit', offSuit);

  const buried = start.free.find(
    (card) =>
      moves(better, card) &&
      !moves(played, card) &&
      cards.some((cover) => parentOf(played, cover) === card && cover.suit !== card.suit),
  );
  if (buried) return about('buried-card', buried);
  if (unjoined[0]) return about('missed-join', unjoined[0]);

  const bothTurn = better.dug !== undefined && played.dug !== undefined;
  if (bothTurn && better.dug! < played.dug!) return { reason: 'longer-column' };
  if (count(better, isOutOfOrder) < count(played, isOutOfOrder)) return { reason: 'less-order' };
  return { reason: bothTurn && places(better) > places(played) ? 'fewer-places' : 'weaker' };
}
