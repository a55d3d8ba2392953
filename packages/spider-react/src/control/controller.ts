import type { Hint } from '#core/hint/types';
import type { Action } from '#core/rules/action';
import type { Suits } from '#core/rules/card';
import type { Game } from '#core/rules/game';
import type { Refusal } from '#core/rules/refusal';
import { status } from '#core/rules/status';
import { isWon } from '#core/rules/table';
import type { Adviser, Question } from '../advice/adviser';
import type { Keeper } from '../keeping/types';
import { createWatched, type Watched } from '../keeping/watched';
import type { Phrase } from '../messages/language';
import { tableText } from '../messages/table';
import type { SoundName } from '../sound/recipes';
import { changeBetween } from './change';
import {
  AT_FIRST,
  ON_A_NEW_POSITION,
  wholeRun,
  type Dialog,
  type InterfaceState,
} from './interface-state';
import { narrate } from './narration';
import { onDemand } from './on-demand';
import { refusalWords } from './refusal-words';
import { soundCue } from './sound-cue';

/** Mouse, touch, keys, buttons and the `ref` all play through this. */
export interface Controller {
  keeper: Keeper;
  ui: Watched<InterfaceState>;
  /** Opens the keeper. Returns what stops everything. */
  start(): () => void;
  /** Plays an action, or tells the player why not. */
  act(action: Action): Refusal | null;
  refuse(why: Phrase): void;
  /** Null if the position changed first, or the search did not load. */
  hint(): Promise<Hint | null>;
  ask(question: Question): void;
  /** Asks first when a game is under way. */
  newGame(suits?: Suits): void;
  /** Asks first when the game is under way. */
  restart(): void;
  openDialog(dialog: Dialog | null): void;
  reportLoadFailure(retry: () => void): void;
}

function hidesNoCard({ table }: Game): boolean {
  return table.stock.length === 0 && table.columns.every(({ down }) => down === 0);
}

export function createController(keeper: Keeper, onChange: (game: Game) => void): Controller {
  const ui = createWatched(AT_FIRST);
  const sounds = onDemand(async () => (await import('../sound/sounds')).createSounds);
  const adviser = onDemand(async () => {
    const { createAdviser } = await import('../advice/adviser');
    return () => createAdviser(controller);
  });
  let shown: Game | null = null;

  function sound(cue: SoundName): void {
    if (!keeper.getState().settings.sound) return;
    // Silence is all that a player loses if the sounds do not load.
    sounds.get().then((player) => player.play(cue), Boolean);
  }

  /** Null if the position is gone by the time that the adviser has loaded. */
  async function consult<T>(use: (adviser: Adviser) => T, retry?: () => void): Promise<T | null> {
    const asked = shown;
    const loaded = await adviser.get().catch(() => {
      if (retry && asked === shown) controller.reportLoadFailure(retry);
    });
    return loaded && asked === shown ? use(loaded) : null;
  }

  function followGame(): void {
    const { game } = keeper.getState();
    if (!game || game === shown) return;
    const before = shown;
    shown = game;
    const change = changeBetween(before, game);
    const isReplaced = change.kind === 'replaced';
    const standing = status(game);
    const won = standing === 'won';
    const mayFinish = !won && hidesNoCard(game);
    const { cursor } = ui.getState();
    ui.set({
      ...ON_A_NEW_POSITION,
      game,
      standing,
      cursor: cursor && wholeRun(game, cursor.from),
      narration: before && ((language) => narrate(before, game, change)(language)),
      celebrating: won && !isReplaced,
      ...(isReplaced && { dialog: null }),
      ...((isReplaced || !mayFinish) && { canFinish: false }),
    });
    if (before) sound(soundCue(game, change));
    if (mayFinish) void consult((loaded) => loaded.lookForFinish());
  }

  const controller: Controller = {
    keeper,
    ui,
    start() {
      const unsubscribe = keeper.subscribe(followGame);
      const close = keeper.open();
      followGame();
      return () => {
        unsubscribe();
        close();
        adviser.release();
        sounds.release();
        shown = null;
      };
    },
    act(action) {
      const before = shown;
      const refusal = keeper.act(action);
      if (!refusal) onChange(keeper.getState().game!);
      // If another tab's play has just replaced the table, that has a notice of its own.
      else if (before && shown === before) controller.refuse(refusalWords(refusal));
      return refusal;
    },
    refuse(text) {
      ui.set({ notice: { text } });
      sound('refuse');
    },
    hint: async () => consult((loaded) => loaded.hint(), controller.hint),
    ask(question) {
      ui.set({ dialog: null });
      void consult(
        (loaded) => loaded.answer(question),
        () => controller.ask(question),
      );
    },
    newGame(suits = shown?.suits) {
      if (!suits) return;
      if (keeper.isUnderWay(suits)) ui.set({ dialog: { name: 'confirm-new', suits } });
      else keeper.newGame(suits);
    },
    restart() {
      if (shown?.moves && !isWon(shown.table))
        return ui.set({ dialog: { name: 'confirm-restart' } });
      ui.set({ dialog: null });
      keeper.restart();
    },
    openDialog: (dialog) => ui.set({ dialog, chosen: null, fanned: null, celebrating: false }),
    reportLoadFailure(retry) {
      const run = (): void => {
        ui.set({ notice: null });
        retry();
      };
      const offers = [{ action: 'retry', label: tableText('retry'), run }];
      ui.set({ notice: { text: tableText('loadFailed'), offers } });
    },
  };
  return controller;
}
