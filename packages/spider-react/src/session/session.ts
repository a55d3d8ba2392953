// One player's session: the table, the advice and the open panels. Commands go in, and one state
// comes out. A command needs a game on the table, and shows nothing until the next `publish`.
import * as core from '@spider-solitaire/core';
import type { Action, Game, Result, Suits } from '@spider-solitaire/core';
import { dealOn, failure, restarted, undoSteps } from '@spider-solitaire/core/internal';
import type { SpiderFeatures } from '../features';
import { MAX_UNFINISHED } from '../limits';
import type { OpenPanel } from '../panels';
import { DEFAULT_SETTINGS, type SpiderSettings } from '../settings';
import type { Imported } from '../storage/backup';
import { unlessFaulty } from '../storage/format';
import { gameChanges, listedGames, recordsOf, settingChanges } from '../storage/library';
import type { Library } from '../storage/library';
import { orderAfter } from '../storage/order';
import { bestsSetBy, type Best } from '../storage/records';
import { isUnderWay, isUnfinished, newSavedGame, replay, startOf } from '../storage/saved-game';
import type { SavedGame } from '../storage/saved-game';
import { Saver, type StorageProblem, type Timers } from '../storage/saver';
import type { Adviser } from './adviser';
import * as choose from './choose-game';
import { hasSameFields, Publisher } from './publisher';
import { Table } from './table';
import type {
  Advice,
  Conditions,
  DispatchRefusal,
  SessionOptions,
  SessionState,
  SpiderEvent,
} from './types';

interface Arrival {
  /** The player is told that the game which leaves the table is kept. */
  keepsLast?: boolean;
  /** It takes another game's place, so the limit of unfinished games does not hold it up. */
  isReplacement?: boolean;
  panels?: OpenPanel[];
}

const NONE: readonly never[] = [];
/** An action closes these. A host that draws no panels would otherwise have its clock stopped. */
const UNASKED_PANELS: readonly unknown[] = ['game-limit', 'challenge', 'broken-link'];

/** Browsers built on WebKit or Blink decide by themselves. Firefox would ask the player. */
function askToKeepStorage(): void {
  if (navigator.userAgent.includes('AppleWebKit')) navigator.storage?.persist?.().catch(() => {});
}

export class Session {
  readonly publisher: Publisher<SessionState, SpiderEvent>;
  /** It loads with the first search. Until then `unloaded` stands for its advice. */
  adviser?: Adviser;
  #unloaded: Advice | null = null;
  #dismissals = 0;
  #saver: Saver;
  /** Missing until the store has been read, or has failed to answer. */
  #shownTable?: Table;
  readonly #waitingCommands: (() => void)[] = [];
  /** Starts the game that waits behind the `game-limit` panel. */
  #startWaitingGame?: () => void;
  #panels: readonly OpenPanel[] = NONE;
  #bests: readonly Best[] = NONE;
  #kept: SavedGame | null = null;
  #problem: StorageProblem | null = null;
  #toldFailure?: string;
  #hasAskedToKeep = false;
  /** Missing while the session is closed. */
  timers?: Timers;

  /** Creating a session touches nothing. `open` reads the store. */
  constructor(
    private readonly options: SessionOptions,
    private conditions: Conditions,
  ) {
    this.#saver = new Saver(options.storageKey, options.storage);
    this.publisher = new Publisher(this.#nextState());
  }

  get #table(): Table {
    return this.#shownTable!;
  }

  get game(): Game {
    return this.#table.game;
  }

  get library(): Library {
    return this.#saver.library;
  }

  get features(): Required<SpiderFeatures> {
    return this.conditions.features;
  }

  get #settings(): SpiderSettings {
    return { ...DEFAULT_SETTINGS, ...this.conditions.defaultSettings, ...this.#saver.settings };
  }

  /** Missing while the clock and a playback must stand still. */
  get #playTimers(): Timers | undefined {
    return this.conditions.isPaused || !this.conditions.isInSight ? undefined : this.timers;
  }

  timeMs(): number {
    return this.#shownTable?.clock.read() ?? 0;
  }

  #nextState(last?: SessionState): SessionState {
    const { adviser } = this;
    const table = this.#shownTable;
    const saver = this.#saver;
    const settings = this.#settings;
    const panels = this.#panels;
    const { features } = this;
    const canPlay = !!this.#playTimers && panels.length === 0;
    return {
      game: table?.game ?? null,
      saved: table?.saved ?? null,
      kept: this.#kept,
      library: saver.library,
      isRead: saver.isRead,
      helped: !!table?.isHelped,
      bests: this.#bests,
      isClockRunning: canPlay && !!table && isUnderWay(table.saved) && table.saved.moves > 0,
      settings: last && hasSameFields(settings, last.settings) ? last.settings : settings,
      advice: this.#unloaded ?? adviser?.advice ?? null,
      canFinish: !!adviser?.canFinish && features.solver,
      isDeadEnd: !!adviser?.isDeadEnd && features.hint,
      saveStatus: saver.status,
      problem: this.#problem,
      panels,
    };
  }

  publish(): void {
    const last = this.publisher.getState();
    const state = this.#nextState(last);
    if (state.game && state.saveStatus === 'failed' && last.saveStatus !== 'failed') {
      this.publisher.emit({ type: 'save-failed', game: state.game });
    }
    this.#shownTable?.clock.run(state.isClockRunning ? this.timers : undefined);
    this.adviser?.runPlayback(this.#playTimers);
    this.publisher.publish(state);
  }

  // The page and the store

  open(timers: Timers): void {
    this.timers = timers;
    this.#listenToSaver(timers);
    if (this.#shownTable) this.#followTable();
    void this.#saver.refresh();
    this.#followStore();
  }

  /** It may be opened again. */
  close(): void {
    this.dismissAdvice();
    this.adviser?.close();
    void this.flush();
    this.#saver.close();
    this.timers = undefined;
    this.publish();
  }

  #listenToSaver(timers: Timers): void {
    this.#saver.open(timers, () =>
      this.#saver.isCleared ? this.#startAfresh() : this.#followStore(),
    );
  }

  setConditions(changes: Partial<Conditions>): void {
    const before = this.features;
    const { features } = (this.conditions = {
      ...this.conditions,
      ...changes,
    });
    if (this.#shownTable && (features.hint !== before.hint || features.solver !== before.solver)) {
      // What a feature is showing or playing goes with it.
      this.dismissAdvice();
      this.#followTable(this.game);
    }
    this.publish();
  }

  /** Runs a command now, or once the first game is on the table. */
  whenReady(command: () => void): void {
    if (this.#shownTable) command();
    else this.#waitingCommands.push(command);
  }

  /** Reads what other tabs and devices have stored. */
  refresh(): Promise<void> {
    return this.#saver.refresh();
  }

  flush(): Promise<boolean> {
    this.#shownTable?.save();
    return this.#saver.flush();
  }

  #followStore(): void {
    const saver = this.#saver;
    const shownTable = this.#shownTable;
    if (shownTable ? shownTable.isStandIn && saver.isRead : saver.isRead || saver.failure) {
      this.#showFirstGame();
    } else if (shownTable && this.#catchUp()) {
      this.#problem = { code: 'caught-up' };
    }
    // A failure is told once, and its notice goes when it ends.
    const { failure, fault } = saver;
    if (
      failure?.code !== this.#toldFailure &&
      (failure || this.#problem?.code === this.#toldFailure)
    ) {
      this.#problem = failure ?? null;
    }
    this.#toldFailure = failure?.code;
    this.#problem = fault ?? this.#problem;
    saver.fault = undefined;
    this.publish();
    while (this.#shownTable && this.#waitingCommands.length > 0) this.#waitingCommands.shift()!();
  }

  #lastGame(): SavedGame {
    return choose.lastGame(this.library, this.#settings, this.options.defaultSuits);
  }

  #showFirstGame(): void {
    const { library } = this;
    const standIn = this.#shownTable;
    const last = choose.lastOnTable(library);
    const { defaultGame } = this.options;
    const chosen = defaultGame && choose.linkedGame(library, defaultGame);
    const first = chosen ?? this.#lastGame();
    if (standIn && !first.log && first !== last) {
      standIn.isStandIn = false;
      return standIn.saveAsLast();
    }
    const mustWait = !!chosen && this.#isPastLimit(chosen);
    if (
      !this.#show(mustWait ? this.#lastGame() : first, this.#saver.isRead ? undefined : 'stand-in')
    ) {
      this.#show(choose.newDeal(library, this.#settings, first.suits));
    }
    if (mustWait) this.go(chosen, { keepsLast: true });
    else if (chosen && last) this.#keep(last);
  }

  /** Follows the table's game as it has gone on elsewhere. Returns whether the table changed. */
  #catchUp(): boolean {
    const next = this.#table.catchUp();
    return (
      !!next && (next === 'given-up' ? this.#show(this.#lastGame()) : this.#show(next, 'followed'))
    );
  }

  dismissProblem(): void {
    this.#problem = this.#kept = null;
  }

  changeSettings(changes: Partial<SpiderSettings>): void {
    this.#saver.change(settingChanges(changes, orderAfter(this.library.settings.values())));
  }

  setPanels(panels: readonly OpenPanel[]): void {
    this.#panels = panels.length > 0 ? panels : NONE;
    // The cards must not move on under a panel.
    if (panels.length > 0) this.adviser?.controlPlayback('pause');
  }

  // Advice

  async loadAdviser(): Promise<Adviser> {
    const { Adviser } = await import('./adviser');
    return (this.adviser ??= new Adviser(this));
  }

  /** Resolves to null if the adviser does not load, or if the request is overtaken meanwhile. */
  async advise<T>(request: (adviser: Adviser) => T): Promise<Awaited<T> | null> {
    const dismissals = this.#dismissals;
    const adviser = this.adviser ?? (await this.loadAdviser().catch(() => undefined));
    if (dismissals !== this.#dismissals) return null;
    const retry = (): void => void this.advise(request);
    this.#unloaded = adviser ? null : { type: 'failed', cause: 'load', retry };
    if (!adviser) this.publish();
    return adviser ? await request(adviser) : null;
  }

  dismissAdvice(): void {
    this.#dismissals++;
    this.#unloaded = null;
    this.adviser?.dismiss();
  }

  /** Once the stock is empty the adviser looks, unasked, for a finish and for a dead end. */
  #followTable(before?: Game): void {
    const isWanted =
      (this.features.hint || this.features.solver) && !core.view(this.game).dealsLeft;
    if (this.adviser) this.adviser.follow(before);
    else if (isWanted) this.loadAdviser().then((adviser) => adviser.follow(), Boolean);
  }

  // Playing

  /** Only an undo can have a `count`. An advised action leaves the advice as it is. */
  act(action: Action, count = 1, isAdvised = false): DispatchRefusal | null {
    if (!this.#shownTable) return 'not-ready';
    const { library, game: before } = this;
    const table = this.#table;
    const game = count > 1 ? undoSteps(before, count) : core.reduce(before, action);
    if (game === before) return core.whyNot(before, action);

    table.play(game, action, count);
    if (!isAdvised) this.dismissAdvice();
    this.#followTable(before);
    this.#kept = null;
    if (UNASKED_PANELS.includes(this.#panels[0]?.name)) this.#panels = NONE;
    if (!this.#hasAskedToKeep && this.#saver.isOnDevice) askToKeepStorage();
    this.#hasAskedToKeep = true;
    this.publisher.emit({ type: 'action', game, action, count });
    if (!isUnfinished(table.saved)) this.#celebrate(library);
    this.publish();
    return null;
  }

  #celebrate(before: Library): void {
    const { saved, game, isHelped: helped } = this.#table;
    const { suits, deal, score, moves, timeMs, save } = saved;
    // No record is claimed if the others could not be read.
    if (saved.ranked && !helped && this.#saver.isRead) {
      this.#bests = bestsSetBy(saved, recordsOf(before, suits));
    }
    if (this.features.winDialog) this.#panels = [{ name: 'won' }];
    const practice = choose.isPractice(saved) && { isPractice: true };
    const result = { suits, deal, score, moves, timeMs, helped, ...practice, save };
    this.publisher.emit({ type: 'win', game, result });
  }

  restart(): void {
    if (!isUnfinished(this.#table.saved)) return this.retryGame(this.#table.saved);
    this.#table.restart();
    this.#panels = NONE;
    this.#greet('start');
  }

  /**
   * The one place where help is marked. The solver's goes to the cards, and so to every later win
   * of them. Looking back on a game that has ended is no hint.
   */
  markHelp(game: Game, by: 'hint' | 'solver'): void {
    const { library } = this;
    const table = this.#table;
    const [start, save] = [startOf(game), core.saveGame(game)];
    const same = [table.saved, ...listedGames(library)].filter((each) => each.start === start);
    const isOnTable = same[0] === table.saved && isUnfinished(table.saved);
    if (by === 'solver') {
      this.#saver.change({ helped: new Map([[start, true]]) });
      if (isOnTable) this.publisher.emit({ type: 'help', game: table.game });
      return;
    }
    const isBeingPlayed = isOnTable && game === table.game;
    if (!isBeingPlayed && same.some((each) => !isUnfinished(each) && each.save === save)) return;
    for (const saved of same.filter((each) => isUnfinished(each) && each.unaided)) {
      if (table.holds(saved)) table.saveAsLast({ unaided: false });
      else this.#saver.change(gameChanges(library, { ...saved, unaided: false }));
    }
  }

  // Choosing a game

  #greet(type: 'start' | 'resume'): void {
    this.#bests = NONE;
    this.#kept = null;
    this.dismissAdvice();
    this.#followTable();
    this.publisher.emit({ type, game: this.game });
  }

  #keep(left: SavedGame): void {
    if (isUnderWay(left) && left.id !== this.#table.saved.id) this.#kept = left;
  }

  /** Undefined for a damaged game, which the player is told of. */
  #gameOf({ save }: SavedGame): Game | undefined {
    return unlessFaulty(
      () => replay(save),
      ({ code }) => (this.#problem = { code: 'damaged', cause: code }),
    );
  }

  /** Puts a game on the table. Returns false if it is damaged. */
  #show(saved: SavedGame, as?: 'stand-in' | 'followed'): boolean {
    if (this.#shownTable?.holds(saved)) return true;
    const game = this.#gameOf(saved);
    if (!game) return false;
    this.#shownTable?.clock.run(undefined);
    this.#shownTable = new Table(this.#saver, saved, game, as === 'stand-in');
    const last = choose.lastOnTable(this.library);
    if (as !== 'followed' && !(last && this.#table.holds(last))) this.#table.saveAsLast();
    this.#greet(saved.log ? 'resume' : 'start');
    return true;
  }

  #isPastLimit({ id, log }: SavedGame): boolean {
    const isNew = !log && id !== choose.lastOnTable(this.library)?.id;
    return isNew && choose.unfinishedGames(this.library).length >= MAX_UNFINISHED;
  }

  /** Goes to a game that the player has asked for. Returns false if it must wait, or is damaged. */
  go(saved: SavedGame, arrival: Arrival = {}): boolean {
    if (!arrival.isReplacement && this.#isPastLimit(saved)) {
      this.#startWaitingGame = () => this.go(saved, { ...arrival, isReplacement: true });
      this.setPanels([{ name: 'game-limit' }]);
      return false;
    }
    const left = this.#table;
    left.save();
    this.#panels = arrival.panels ?? NONE;
    const isShown = this.#show(saved);
    if (arrival.keepsLast) this.#keep(left.saved);
    return isShown;
  }

  #giveUp(saved: SavedGame, isRemoved: boolean): void {
    const table = this.#table;
    const game = table.holds(saved) ? table.game : this.#gameOf(saved);
    const ending = { outcome: 'lost', at: Date.now(), isRemoved } as const;
    if (table.holds(saved)) table.save(ending);
    else this.#saver.change(gameChanges(this.library, { ...saved, ...ending }));
    if (game) this.publisher.emit({ type: 'give-up', game });
  }

  /** Deals a new game, and gives up the one on the table if that is of the same level. */
  newGame(suits: Suits): void {
    const { saved } = this.#table;
    const isReplacement = suits === saved.suits && isUnderWay(saved);
    if (isReplacement) this.#giveUp(saved, false);
    this.go(choose.newDeal(this.library, this.#settings, suits), { isReplacement });
  }

  switchLevel(suits: Suits, options?: choose.LevelOptions): void {
    const { saved } = this.#table;
    const next = choose.levelGame(this.library, this.#settings, suits, options, saved);
    this.go(next, { keepsLast: suits === saved.suits });
  }

  openGame(game: Game): boolean {
    return this.go(choose.chosenGame(this.library, game), { keepsLast: true });
  }

  playDaily(date: string, suits: Suits): boolean {
    const game = core.newGame({ suits, deal: dealOn(date, suits) });
    return this.go(choose.chosenGame(this.library, game, [date], true), { keepsLast: true });
  }

  /** The player then sees what comes of another move, so the original is no longer unaided. */
  practise(game: Game): void {
    this.markHelp(game, 'hint');
    const purpose = { type: 'practice', from: core.saveGame(game) } as const;
    this.go(newSavedGame(game, purpose), { keepsLast: true });
  }

  retryGame(saved: SavedGame): void {
    const { purpose, suits } = saved;
    const game = this.#gameOf(saved);
    if (purpose.type === 'practice') this.practise(replay(purpose.from));
    else if (purpose.type === 'daily') this.playDaily(purpose.date, suits);
    else if (game) this.openGame(restarted(game));
  }

  /** Takes a game off the list. An unfinished one is given up first, and so counts as lost. */
  removeGame(saved: SavedGame): void {
    const isOnTable = this.#table.holds(saved);
    const ended = this.library.games.get(saved.id)!.filter((line) => !isUnfinished(line));
    if (isUnfinished(saved)) this.#giveUp(saved, true);
    for (const line of isUnfinished(saved) ? [] : ended) {
      this.#saver.change(gameChanges(this.library, { ...line, isRemoved: true }, false));
    }
    if (this.#panels[0]?.name === 'game-limit') this.#startWaitingGame?.();
    else if (isOnTable) this.#show(choose.newDeal(this.library, this.#settings, saved.suits));
  }

  // Sharing

  async getLink(): Promise<Result<string>> {
    const table = this.#table;
    return (await import('./links')).linkTo(table);
  }

  async openLink(text: string): Promise<void> {
    const links = await import('./links').catch(() => undefined);
    const { changes = {}, saved, panels = [] } = links?.readLink(text, this.library) ?? {};
    this.#saver.change(changes);
    if (!links) this.#problem = { code: 'not-loaded', retry: () => void this.openLink(text) };
    else if (this.#problem?.code === 'not-loaded') this.#problem = null;
    if (saved) this.go(saved, { keepsLast: true, panels });
    else this.setPanels(panels);
    this.publish();
  }

  // Backups

  async exportBackup(locale: string | undefined): Promise<string> {
    const { writeBackup } = await import('../storage/backup');
    if (!this.#saver.isRead) await this.refresh();
    const { isRead, hasNewerData, settings } = this.#saver;
    if (!isRead || hasNewerData) throw new Error('No backup was made: some games cannot be read');
    this.#shownTable?.save();
    return writeBackup({ locale, settings, library: this.library });
  }

  async importBackup(text: string): Promise<Result<Imported>> {
    const backups = await import('../storage/backup').catch(() => undefined);
    if (!backups) return failure('not-loaded', 'The code that reads backups did not load');
    const { readBackup, importChanges } = backups;
    if (!this.#saver.isRead) await this.refresh();
    let refusal = failure('store-down', 'The stored games cannot be read just now');
    const backup = unlessFaulty(
      () => readBackup(text, this.library),
      ({ code, message }) => (refusal = failure(code, message)),
    );
    if (!backup || !this.#saver.isRead) return refusal;

    const { changes, imported } = importChanges(backup, this.library, this.#saver.settings);
    this.#saver.change(changes);
    this.#catchUp();
    // A deal that nobody chose or has touched gives way to the games that have come.
    const { purpose, log } = this.#table.saved;
    const isUntouched = purpose.type === 'level' && !log;
    if (isUntouched && imported.games > 0) this.#show(choose.unfinishedGames(this.library)[0]!);
    this.publish();
    return { ok: true, value: { ...imported, isStored: await this.flush() } };
  }

  async clear(): Promise<void> {
    await this.#saver.clear();
    this.#startAfresh();
  }

  /** The store is not read, so nothing is stored again until the player acts or comes back. */
  #startAfresh(): void {
    this.#saver.close();
    this.#shownTable?.clock.run(undefined);
    this.#saver = new Saver(this.options.storageKey, this.options.storage);
    this.#shownTable = undefined;
    this.#problem = null;
    this.#panels = NONE;
    if (this.timers) this.#listenToSaver(this.timers);
    this.#showFirstGame();
    this.#followStore();
  }
}
