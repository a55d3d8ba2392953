import type { ReactNode } from 'react';
import { COLUMNS } from '#core/rules/table';
import { useInterface, useSurroundings, useWords } from '../component/context';
import { tableText } from '../messages/table';
import { Icon } from './Icon';

export function DonePile(): ReactNode {
  const words = useWords(tableText);
  const count = useInterface(({ game }) => game?.table.done.length ?? 0);
  return (
    <div className="spider-done" data-done="" role="img" aria-label={words('done', { count })} />
  );
}

export function Stock(): ReactNode {
  const words = useWords(tableText);
  const count = useInterface(({ game }) => game && game.table.stock.length / COLUMNS);
  // The Deal button and its keys serve the keyboard, so this is no tab stop.
  return (
    <div
      className="spider-stock"
      data-stock=""
      role="button"
      aria-label={words('stock', { count: count ?? 0 })}
    >
      <span className="spider-stock-count">{count}</span>
    </div>
  );
}

export function Difficulty(): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(tableText);
  const suits = useInterface(({ game }) => game?.suits);
  const level = suits ? words('level', { count: suits }) : '';
  return (
    <button
      type="button"
      className="spider-button spider-difficulty"
      data-action="difficulty"
      aria-haspopup="dialog"
      aria-label={words('difficulty', { level })}
      onClick={() => controller.openDialog({ name: 'difficulty' })}
    >
      <span>{level}</span>
      {level && <Icon path="M7 10l5 5 5-5" />}
    </button>
  );
}
