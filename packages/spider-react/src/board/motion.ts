// The picture catching up with the game. React puts each card in its new place at once, and this
// shows it arriving from where it was. So a move, a deal, a drop and a jump in time are all one thing.
import { view, type Game, type GameView } from '@spider-solitaire/core';
import {
  changeBetween,
  COLUMNS,
  KING,
  movableCount,
  type Change,
  type viewPiles,
} from '@spider-solitaire/core/internal';
import { Component, type ReactNode, type RefObject } from 'react';
import type { Flight, flyOff } from './fly-off';
import { hasSameData } from './hooks';
import { COLUMN_PITCH, cornersOf, fanOut, type Measures, type Point } from './layout';
import { windowOf } from './listen';

/** How long things take at each setting, against the normal speed. */
export const SPEEDS = { slow: 1.7, normal: 1, fast: 0.55, off: 0 };

const MOVE_MS = 220;
const DEAL_MS = 320;
const DEAL_STAGGER_MS = 45;
const OPENING_STAGGER_MS = 11;
const SWEEP_START_MS = MOVE_MS + 120;
const SWEEP_STAGGER_MS = 45;
const SWEEP_MS = 420;
/** From a move that finishes a run until its last card is home. */
export const FLY_OFF_MS = SWEEP_START_MS + (KING - 1) * SWEEP_STAGGER_MS + SWEEP_MS;
const EASE_OUT = 'cubic-bezier(.25,.8,.3,1)';
/** A run is finished by joining two parts, and one of them is at least this long. */
const HALF_A_RUN = 7;

export function isMotionOn(element: Element): boolean {
  const isReduced = windowOf(element).matchMedia?.('(prefers-reduced-motion: reduce)')?.matches;
  return 'animate' in element && !isReduced;
}

/** A card's corner and width, in pixels from the corner of the first column. */
interface Spot extends Point {
  width: number;
}

interface Placed {
  element: HTMLElement;
  pile: string;
  index: number;
  isFaceUp: boolean;
  /** Where it belongs. */
  home: Spot;
  /** Where it is seen instead, if it is flying or being dragged. */
  away?: Spot;
}

/** For a card of the stock or of a finished run. Offsets ignore every transform, the host's too. */
function measuredSpot(card: HTMLElement, field: HTMLElement): Spot {
  const spot = { x: -field.offsetLeft, y: -field.offsetTop, width: card.offsetWidth };
  for (let box = card; box && box !== field.offsetParent; box = box.offsetParent as HTMLElement) {
    spot.x += box.offsetLeft;
    spot.y += box.offsetTop;
  }
  return spot;
}

/** The cards of the columns are not measured, since that would lay the page out once more. */
function spotsInColumns({ columns, table, fanned }: MotionProps, field: HTMLElement): Spot[][] {
  const width = table.cardWidth ?? field.offsetWidth / COLUMNS / COLUMN_PITCH;
  return columns.map((cards, column) => {
    const corners = cornersOf(cards, column, table);
    const spread = column === fanned ? fanOut(cards, column, table).spots : [];
    corners.splice(cards.length - spread.length, spread.length, ...spread);
    return corners.map(({ x, y }) => ({ x: x * width, y: y * width, width }));
  });
}

const ALL_CARDS = '[data-card]';

/** Selects the cards of the piles that differ. No other card moves. */
function changedCards(before: MotionProps, after: MotionProps): string {
  const pilesOf = ({ columns, piles }: MotionProps): Record<string, unknown> => ({
    ...(columns as object),
    ...piles,
  });
  const [was, now] = [pilesOf(before), pilesOf(after)];
  const changed = Object.keys(now).filter((pile) => !hasSameData(was[pile], now[pile]));
  return changed.map((pile) => `[data-pile="${pile}"]`).join() || ALL_CARDS;
}

function faceDownCount({ columns, piles }: MotionProps): number {
  return columns.flat().filter(({ face }) => !face).length + (piles?.stock.length ?? 0);
}

function seenAt(card: HTMLElement, home: Spot): Spot {
  const { translate, scale } = windowOf(card).getComputedStyle(card);
  const [x = 0, y = 0] = translate.split(' ').map((length) => parseFloat(length) || 0);
  return { x: home.x + x, y: home.y + y, width: home.width * (parseFloat(scale) || 1) };
}

/** The keyframe that shows a card at `spot`. */
function poseAt(spot: Spot, home: Spot): { translate: string; scale: string } {
  const translate = `${spot.x - home.x}px ${spot.y - home.y}px`;
  return { translate, scale: String(spot.width / home.width || 1) };
}

/** How a card's back looks, which a host's own CSS may have changed. */
interface Back {
  background: string;
  hasWeb: boolean;
}

function sampleBack(board: HTMLElement): Back | undefined {
  const card = board.querySelector('[data-card]:not([data-face], [data-covered])');
  if (!card) return undefined;
  const { getComputedStyle } = windowOf(card);
  const hasWeb = getComputedStyle(card, '::before').content !== 'none';
  return { background: getComputedStyle(card).background, hasWeb };
}

/** Turns over a card that already holds its face. It wears its back until it is edge-on. */
function turnOver(card: HTMLElement, back: Back, delay: number, pace: number): void {
  const tilt = (degrees: number): string =>
    `perspective(20em) rotateY(${degrees}deg) translateX(-50%)`;
  const turn = (...angles: number[]): string[] =>
    angles.map((angle) => `translateX(50%) ${tilt(angle)}`);
  function showFace(): void {
    card.removeAttribute('data-turning');
    card.style.background = '';
  }
  card.setAttribute('data-turning', back.hasWeb ? 'web' : '');
  card.style.background = back.background;
  const timing = { delay: delay * pace, duration: 120 * pace, easing: 'ease-in' };
  card.animate({ transform: turn(0, 90) }, timing).finished.then(() => {
    showFace();
    card.animate({ transform: turn(-90, 0) }, { duration: 140 * pace, easing: 'ease-out' });
  }, showFace);
}

interface MotionProps {
  board: RefObject<HTMLElement | null>;
  game: Game | null;
  columns: GameView['columns'];
  piles: ReturnType<typeof viewPiles> | null;
  table: Measures;
  fanned: number | null;
  isDragging: boolean;
  /** One of `SPEEDS`. */
  pace: number;
  /** Whether the first game is dealt out before the player's eyes. */
  dealsFirstGame: boolean;
}

interface Snapshot {
  /** Selects the cards that were located. */
  selector: string;
  cards: Map<string, Placed>;
  back?: Back;
}

/** A class, because no hook can look at the page just before React changes it. */
export class Motion extends Component<MotionProps> {
  readonly #flights = new Map<HTMLElement, Flight>();
  #flyOff?: typeof flyOff;

  /** The selected cards as the page has them now, which is as `props` say. */
  #locate(selector: string, props = this.props): Snapshot | null {
    const board = props.board.current;
    if (!board || !this.props.pace || !isMotionOn(board)) return null;
    const field = board.querySelector<HTMLElement>('.spider-field')!;
    const spots = spotsInColumns(props, field);
    const cards = new Map<string, Placed>();
    for (const element of board.querySelectorAll<HTMLElement>(selector)) {
      const { card, pile, index, face, lifted } = element.dataset;
      const home = spots[Number(pile)]?.[Number(index)] ?? measuredSpot(element, field);
      const away =
        lifted === 'dragged' || this.#flights.has(element) ? seenAt(element, home) : undefined;
      cards.set(card!, {
        element,
        pile: pile!,
        index: Number(index),
        isFaceUp: !!face,
        home,
        away,
      });
    }
    return { selector, cards };
  }

  override getSnapshotBeforeUpdate(was: MotionProps): Snapshot | null {
    const { game, table, fanned, isDragging, board } = this.props;
    const isDropped = was.isDragging && !isDragging;
    if (was.game === game && was.fanned === fanned && !isDropped) return null;
    const isOnlyAMove = was.game && was.table === table && was.fanned === fanned;
    const snapshot = this.#locate(isOnlyAMove ? changedCards(was, this.props) : ALL_CARDS, was);
    const turnsCards = faceDownCount(this.props) < faceDownCount(was);
    return snapshot && turnsCards ? { ...snapshot, back: sampleBack(board.current!) } : snapshot;
  }

  override componentDidUpdate(was: MotionProps, _: unknown, before: Snapshot | null): void {
    const { game, dealsFirstGame } = this.props;
    if (!game) return;
    this.#loadFlyOff(game);
    if (!before || (!was.game && !dealsFirstGame)) return;
    const change = was.game ? changeBetween(was.game, game) : null;
    const { deal, moves } = view(game);
    const isFreshDeal = (!change || change.type === 'other-game') && deal !== null && moves === 0;
    if (isFreshDeal) this.#dealOut(this.#locate(ALL_CARDS)!);
    else this.#follow(before, this.#locate(before.selector)!, change);
  }

  override componentWillUnmount(): void {
    for (const flight of this.#flights.values()) flight.cancel();
  }

  /** Until it has loaded, a finished run simply glides home. */
  #loadFlyOff(game: Game): void {
    const runs = Array.from({ length: COLUMNS }, (_, column) => movableCount(game, column));
    if (this.#flyOff || Math.max(...runs) < HALF_A_RUN) return;
    import('./fly-off').then((loaded) => (this.#flyOff = loaded.flyOff), Boolean);
  }

  #track(card: HTMLElement, flight: Flight, passesOver: boolean): void {
    this.#flights.get(card)?.cancel();
    this.#flights.set(card, flight);
    if (passesOver) card.setAttribute('data-flying', '');
    const land = (): void => {
      if (this.#flights.get(card) !== flight) return;
      this.#flights.delete(card);
      card.removeAttribute('data-flying');
    };
    flight.finished.then(land, land);
  }

  #glide(
    { element, home }: Placed,
    from: Spot,
    delay: number,
    duration: number,
    passesOver: boolean,
  ): void {
    const { pace } = this.props;
    const flight = element.animate([poseAt(from, home), poseAt(home, home)], {
      delay: delay * pace,
      duration: duration * pace,
      easing: EASE_OUT,
      fill: 'backwards',
    });
    this.#track(element, flight, passesOver);
  }

  /** A new game: every card of the columns comes out of the stock, row by row. */
  #dealOut({ cards }: Snapshot): void {
    const all = [...cards.values()];
    const stock = all.find(({ pile, index }) => pile === 'stock' && index === 0)!;
    const back = sampleBack(this.props.board.current!)!;
    for (const card of all.filter(({ pile }) => pile !== 'stock')) {
      const delay = (card.index * COLUMNS + Number(card.pile)) * OPENING_STAGGER_MS;
      this.#glide(card, stock.home, delay, DEAL_MS, true);
      if (card.isFaceUp) turnOver(card.element, back, delay + DEAL_MS / 2, this.props.pace);
    }
  }

  #follow(before: Snapshot, after: Snapshot, change: Change | null): void {
    const finished = change?.type === 'step' ? change.finished : [];
    const runsBefore =
      [...before.cards.values()].filter(({ pile }) => pile === 'done').length / KING;

    for (const [id, now] of after.cards) {
      const was = before.cards.get(id);
      if (!was) continue;
      const from = was.away ?? was.home;
      const run =
        now.pile === 'done' ? finished[Math.floor(now.index / KING) - runsBefore] : undefined;
      const isDealt = was.pile === 'stock' && now.pile !== 'stock';
      const dealDelay = isDealt ? (Number(now.pile) || 0) * DEAL_STAGGER_MS : 0;
      const hasMoved = was.home.x !== now.home.x || was.home.y !== now.home.y;
      const wasDropped = was.away && !this.#flights.has(was.element);

      if (run)
        this.#sweep(now, from, this.#spotInRun(before, String(run.column), now.index % KING, was));
      else if (isDealt) this.#glide(now, from, dealDelay, DEAL_MS, true);
      else if (hasMoved || wasDropped || was.element !== now.element) {
        this.#glide(now, from, 0, MOVE_MS, was.pile !== now.pile || !!wasDropped);
      }

      if (now.isFaceUp && !was.isFaceUp && now.pile !== 'done' && before.back) {
        const isUnderRun = finished.some(({ column }) => String(column) === now.pile);
        const delay = isDealt
          ? dealDelay + DEAL_MS / 4
          : isUnderRun
            ? FLY_OFF_MS - SWEEP_MS / 2
            : 40;
        turnOver(now.element, before.back, delay, this.props.pace);
      }
    }
  }

  /** Where a card joins the run that it finishes. `depth` is 0 for the King. */
  #spotInRun(before: Snapshot, pile: string, depth: number, was: Placed): Spot {
    if (was.pile === pile) return was.home;
    const column = [...before.cards.values()].filter((card) => card.pile === pile);
    const { home, element } = column.at(-1)!;
    const ranksBelow = depth - 'KQJT98765432A'.indexOf(element.dataset.face![0]!);
    const { face, height } = this.props.table;
    const lowest = column[0]!.home.y + (height - face.height / 100) * home.width;
    return { ...home, y: Math.min(lowest, home.y + (ranksBelow * face.rank * home.width) / 100) };
  }

  /** The Ace leaves first. */
  #sweep(card: Placed, from: Spot, inRun: Spot): void {
    const { pace } = this.props;
    const leaves = SWEEP_START_MS + (KING - 1 - (card.index % KING)) * SWEEP_STAGGER_MS;
    if (!this.#flyOff) return this.#glide(card, from, leaves, SWEEP_MS, true);
    const poses = [from, inRun, inRun, card.home].map((spot) => poseAt(spot, card.home));
    const times = [0, MOVE_MS, leaves, leaves + SWEEP_MS].map((ms) => ms * pace);
    this.#track(card.element, this.#flyOff(card.element, poses, times), true);
  }

  override render(): ReactNode {
    return null;
  }
}
