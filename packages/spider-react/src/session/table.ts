// The game on the table, with its clock. Whatever happens to it is stored as it happens.
import { status, type Action, type Game } from '@spider-solitaire/core';
import { restarted } from '@spider-solitaire/core/internal';
import { gameChanges, openedChanges } from '../storage/library';
import { byOrder, orderAfter } from '../storage/order';
import {
  isUnderWay,
  isUnfinished,
  logEntry,
  newSavedGame,
  positionFields,
  replay,
  RESTART,
  type SavedGame,
} from '../storage/saved-game';
import type { Saver } from '../storage/saver';
import { Clock } from './clock';

export class Table {
  readonly clock: Clock;

  /** A stand-in was dealt without a sight of the store, and is not stored until it is played. */
  constructor(
    private readonly saver: Saver,
    public saved: SavedGame,
    public game: Game,
    public isStandIn: boolean,
  ) {
    this.clock = new Clock(saved.timeMs);
  }

  get isHelped(): boolean {
    const { saved, saver } = this;
    return isUnfinished(saved) ? saver.library.helped.has(saved.start) : saved.outcome === 'helped';
  }

  holds({ id, log }: SavedGame): boolean {
    return id === this.saved.id && log === this.saved.log;
  }

  /** Stores the clock, with these changes. */
  save(changes?: Partial<SavedGame>): void {
    if (!isUnfinished(this.saved)) return;
    this.saved = { ...this.saved, timeMs: this.clock.read(), ...changes };
    if (this.saved.log) this.saver.change(gameChanges(this.saver.library, this.saved));
  }

  /** The same, and makes it the game last played, which a reload returns to. */
  saveAsLast(changes?: Partial<SavedGame>): void {
    const { games, opened } = this.saver.library;
    const order = orderAfter([...[...games.values()].flat(), ...opened.values()]);
    this.save({ ...changes, order });
    this.isStandIn &&= !this.saved.log;
    if (!this.isStandIn) this.saver.change(openedChanges({ ...this.saved, order }));
  }

  #playOn(game: Game, entry: string, changes: Partial<SavedGame>): void {
    this.game = game;
    const log = this.saved.log + entry;
    this.saveAsLast({ ...positionFields(game), log, at: Date.now(), ...changes });
  }

  /** `game` is what `count` of this action have made. */
  play(game: Game, action: Action, count: number): void {
    const hasWon = status(game) === 'won';
    if (hasWon) this.clock.run(undefined);
    this.#playOn(game, logEntry(action).repeat(count), {
      ...(action.type === 'undo' && { unaided: false }),
      ...(hasWon && { outcome: this.isHelped ? 'helped' : 'won' }),
    });
  }

  restart(): void {
    const { purpose, unaided } = this.saved;
    const start = purpose.type === 'practice' ? replay(purpose.from) : restarted(this.game);
    this.clock.set(0);
    if (isUnderWay(this.saved)) this.#playOn(start, RESTART, { unaided: false });
    else this.#playOn(start, '', { ...newSavedGame(start, purpose), unaided });
  }

  /** Takes in what the library has learnt of this game. Returns a line that has gone on from it. */
  catchUp(): SavedGame | 'given-up' | undefined {
    const { saved, clock } = this;
    const { games, dropped } = this.saver.library;
    const onwards = games.get(saved.id)?.filter(({ log }) => log.startsWith(saved.log));
    const next = onwards?.sort(byOrder).at(-1);
    if (!isUnfinished(saved) || next === saved) return undefined;
    if (!next) return saved.log.length <= (dropped.get(saved.id) ?? -1) ? 'given-up' : undefined;
    if (next.outcome === 'lost' || next.isRemoved) return 'given-up';
    // This tab may have counted more of the same attempt than the other.
    const isSameAttempt = isUnfinished(next) && !next.log.includes(RESTART, saved.log.length);
    const timeMs = Math.max(next.timeMs, isSameAttempt ? clock.read() : 0);
    if (next.log !== saved.log) return { ...next, timeMs };
    this.saved = next;
    if (timeMs > clock.read()) clock.set(timeMs);
  }
}
