import type { Action, Suits } from '@spider-solitaire/core';
import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Phrase } from '../messages/language';
import type { DispatchRefusal, Question, Session, SessionState } from '../session/types';

/** What the player can use. A false one is gone from buttons, menus, notices and keys alike. */
export interface SpiderFeatures {
  /** Hints, the review, the unseen cards, and being told of a dead end. */
  hint?: boolean;
  /** "Can I still win?", the rewind, the solution, "Finish for me" and the text of a position. */
  solver?: boolean;
  /** Undo, redo, the timeline and the rewind. */
  undo?: boolean;
  /** Every way to leave this deal: levels, new games, numbers, positions, practice, My games and backups. */
  otherGames?: boolean;
  /** The row of buttons, and with it the menu. */
  toolbar?: boolean;
  /** Score, moves and time. */
  stats?: boolean;
  /** The celebration and its dialog. */
  winDialog?: boolean;
}

export type Dialog =
  | {
      name:
        | 'menu'
        | 'difficulty'
        | 'daily'
        | 'review'
        | 'won'
        | 'confirm-restart'
        | 'game-limit'
        | 'challenge';
    }
  | { name: 'link'; text: string }
  | { name: 'confirm-new'; suits: Suits };

/** The session's commands as the player gives them: they ask first, and say why not. */
export interface Commands {
  play(action: Action): DispatchRefusal | null;
  /** Asks first if a game would be given up. */
  newGame(suits?: Suits): void;
  /** Asks first if the game is under way. */
  restart(): void;
  hint(): void;
  /** Closes the dialog, so that the answer can be seen. */
  ask(question: Question): void;
  /** Null closes it. It also closes when another game comes onto the table. */
  openDialog(dialog: Dialog | null): void;
  /** Shows a notice for a few seconds, or until the position changes. */
  tell(text: Phrase): void;
  /** Turns sound on or off. Call it from the tap itself, which is what lets a phone play sound. */
  setSound(isOn: boolean): void;
}

/** The host's part in the menu. Each is missing if its prop is. */
export interface HostLinks {
  dealUrl?: (deal: { suits: Suits; deal: number }) => string | undefined;
  shareUrl?: (text: string) => string | undefined;
  onLocaleChange?: (locale: 'vi' | 'en') => void;
  homeUrl?: string;
}

export interface SpiderContextValue {
  session: Session;
  commands: Commands;
  features: Required<SpiderFeatures>;
  host: HostLinks;
}

export const SpiderContext = createContext<SpiderContextValue | null>(null);

export function useSpiderContext(): SpiderContextValue {
  return useContext(SpiderContext)!;
}

export function useSessionState<T>(select: (state: SessionState) => T): T {
  const { session } = useSpiderContext();
  const snapshot = (): T => select(session.getState());
  return useSyncExternalStore(session.subscribe, snapshot, snapshot);
}
