// The session's side of hints and the solver. The searches load on first use, from adviser.ts.
import { view, type Action, type Game } from '@spider-solitaire/core';
import type * as Adviser from './adviser';
import type { Ideas } from './ideas';
import type { Advice, Question, Session, SessionState, Timers } from './types';

/** What a search may do to the session. */
export interface AdviceHost {
  getGame(): Game;
  getAdvice(): Advice | null;
  getTimers(): Timers;
  offersFinish(): boolean;
  set(changes: Partial<Pick<SessionState, 'advice' | 'canFinish'>>): void;
  showHint(advice: Extract<Advice, { type: 'hint' }>): void;
  markHelped(): void;
  /** Plays an action without ending the advice, and shows `advice` with it. False if it is refused. */
  play(action: Action, advice: Advice | null): boolean;
  /** False if it is refused. */
  rewind(undos: number): boolean;
}

/** One request. It is aborted when the position changes, or the player asks for something else. */
export interface Request extends AdviceHost {
  signal: AbortSignal;
  /** It lasts from one request to the next. */
  memory: { ideas?: Ideas };
  /** Set by a playback. */
  control?: Session['controlPlayback'];
}

export interface AdviceDesk extends Pick<Session, 'hint' | 'ask' | 'controlPlayback'> {
  /** Ends the player's request, and begins another. */
  begin(advice: Advice | null): Request;
  /** Ends the player's request. */
  cancel(): void;
  /** Looks for a finish from the position now on the table, if no card is hidden. */
  lookForFinish(): void;
  close(): void;
}

export function hidesNoCard(game: Game): boolean {
  const { dealsLeft, columns } = view(game);
  return dealsLeft === 0 && columns.every(([first]) => !first || first.face);
}

export function createAdviceDesk(host: AdviceHost): AdviceDesk {
  let asked: AbortController | undefined;
  let unasked: AbortController | undefined;
  let request: Request | undefined;
  let releaseEngine: (() => void) | undefined;
  const memory = {};

  async function consult<T>(
    own: Request,
    use: (adviser: typeof Adviser) => Promise<T>,
    name?: Question | 'hint',
  ): Promise<T | null> {
    let adviser: typeof Adviser | undefined;
    try {
      adviser = await import('./adviser');
      if (own.signal.aborted) return null;
      releaseEngine ??= adviser.holdEngine();
      return await use(adviser);
    } catch (error) {
      const cause = !adviser || error instanceof adviser.LoadError ? 'load' : 'search';
      if (name && !own.signal.aborted)
        host.set({ advice: { type: 'failed', cause, request: name } });
      return null;
    }
  }

  function begin(advice: Advice | null): Request {
    asked?.abort();
    asked = new AbortController();
    const own = (request = { ...host, memory, signal: asked.signal });
    host.set({ advice });
    return own;
  }

  function cancel(): void {
    asked?.abort();
    request = undefined;
  }

  return {
    hint() {
      const own = begin(null);
      return consult(own, (adviser) => adviser.hint(own), 'hint');
    },
    begin,
    ask(question) {
      // A finish leaves no mark of help, so it must not see a hidden card.
      if (question === 'finish' && !hidesNoCard(host.getGame())) return;
      // The hint stays on show until what follows from it takes its place.
      const shown = host.getAdvice();
      const isAboutHint = question === 'next-idea' || question === 'plan';
      if (isAboutHint && !(shown?.type === 'hint' && shown.hint.action)) return;
      const own = begin(isAboutHint ? shown : question === 'finish' ? null : { type: 'searching' });
      void consult(own, (adviser) => adviser.answer(own, question), question);
    },
    controlPlayback: (command) => request?.control?.(command),
    cancel,
    lookForFinish() {
      unasked?.abort();
      if (!host.offersFinish() || !hidesNoCard(host.getGame())) return;
      unasked = new AbortController();
      const own = { ...host, memory, signal: unasked.signal };
      void consult(own, (adviser) => adviser.lookForFinish(own));
    },
    close() {
      cancel();
      unasked?.abort();
      releaseEngine?.();
      releaseEngine = undefined;
    },
  };
}
