import { createContext, useContext, useSyncExternalStore } from 'react';
import type { Controller } from '../control/controller';
import type { InterfaceState } from '../control/interface-state';
import type { KeeperState } from '../keeping/types';
import type { Readable } from '../keeping/watched';
import type { Language, Phrasebook, Values } from '../messages/language';
import type { SpiderSolitaireProps } from './props';

/** The host's functions that the menu needs. Each keeps its identity, and is missing if the prop is. */
export interface HostLinks {
  dealUrl?: (...args: Parameters<Required<SpiderSolitaireProps>['dealUrl']>) => string | undefined;
  onLocaleChange?: SpiderSolitaireProps['onLocaleChange'];
}

export interface Surroundings {
  controller: Controller;
  language: Language;
  host: HostLinks;
}

export const SurroundingsContext = createContext<Surroundings | null>(null);

export function useSurroundings(): Surroundings {
  return useContext(SurroundingsContext)!;
}

export function useSelected<State, T>(store: Readable<State>, select: (state: State) => T): T {
  const snapshot = (): T => select(store.getState());
  return useSyncExternalStore(store.subscribe, snapshot, snapshot);
}

export function useInterface<T>(select: (state: InterfaceState) => T): T {
  return useSelected(useSurroundings().controller.ui, select);
}

export function useKept<T>(select: (state: KeeperState) => T): T {
  return useSelected(useSurroundings().controller.keeper, select);
}

export function useWords<Key extends string>(
  book: Phrasebook<Key>,
): (key: Key, values?: Values) => string {
  const { language } = useSurroundings();
  return (key, values) => book(key, values)(language);
}
