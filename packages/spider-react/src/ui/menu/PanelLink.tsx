// The lines of the menu that lead to other panels.
import { status } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import type { OpenPanel } from '../../panels';
import { useSpiderContext } from '../context';
import { openOnTop } from '../navigation';
import { Button } from '../panels/controls';
import type { IconName } from '../panels/icons';

/** Returns what tells whether the host's `features` leave anything to do in a panel. */
export function useIsOffered(): (name: OpenPanel['name']) => boolean {
  const { spider, game } = useSpiderContext();
  const { otherGames, solver, hint, undo } = spider.features;
  const needs: Partial<Record<OpenPanel['name'], boolean>> = {
    daily: otherGames,
    games: otherGames,
    'open-game': otherGames,
    backup: otherGames,
    'confirm-clear': otherGames,
    review: hint || undo,
    puzzles: hint,
    'coach-game': hint,
    'confirm-solver': solver,
    'their-game': solver || status(game) === 'won',
  };
  return (name) => needs[name] ?? true;
}

interface PanelLinkProps {
  to: OpenPanel;
  /** Its `data-action` and its icon. */
  action: IconName;
  note?: string | false;
  children: ReactNode;
}

export function PanelLink({ to, action, note, children }: PanelLinkProps): ReactNode {
  const { spider } = useSpiderContext();
  if (!useIsOffered()(to.name)) return null;
  return (
    <Button
      action={action}
      look="link"
      icon={action}
      note={note}
      onPress={() => openOnTop(spider, to)}
    >
      {children}
    </Button>
  );
}
