import { useRef, type ReactNode } from 'react';
import { score } from '#core/rules/status';
import { useKept, useSurroundings, useWords } from '../component/context';
import { useClientEffect } from '../component/use-client-effect';
import type { Controller } from '../control/controller';
import { formatDuration } from '../messages/duration';
import { tableText } from '../messages/table';

type Stat = 'score' | 'moves' | 'time';

/** Writes the values itself: they change on every move and every second, and a render costs more. */
function showStats(list: HTMLElement, { keeper }: Controller, ticks: boolean): () => void {
  const [scoreText, movesText, timeText] = [...list.querySelectorAll('dd')].map((cell) =>
    cell.appendChild(document.createTextNode('')),
  );
  let timer: ReturnType<typeof setTimeout> | undefined;

  function write(text: Text | undefined, value: string): void {
    if (text && text.data !== value) text.data = value;
  }

  function show(): void {
    const { game } = keeper.getState();
    if (!game) return;
    const elapsed = keeper.elapsedMs();
    write(scoreText, String(score(game)));
    write(movesText, String(game.moves));
    write(timeText, formatDuration(elapsed));
    if (ticks && keeper.isClockRunning()) timer ??= setTimeout(tick, 1005 - (elapsed % 1000));
  }

  function tick(): void {
    timer = undefined;
    show();
  }

  const unsubscribe = keeper.subscribe(show);
  show();
  return () => {
    unsubscribe();
    clearTimeout(timer);
    for (const text of [scoreText, movesText, timeText]) text?.remove();
  };
}

export function Stats(): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(tableText);
  const list = useRef<HTMLDListElement>(null);
  const showsClock = useKept(({ settings }) => settings.clock);
  useClientEffect(() => showStats(list.current!, controller, showsClock), [controller, showsClock]);

  const stats: Stat[] = showsClock ? ['score', 'moves', 'time'] : ['score', 'moves'];
  return (
    <dl ref={list} className={showsClock ? 'spider-stats' : 'spider-stats spider-stats-untimed'}>
      {stats.map((stat) => (
        <div key={stat}>
          <dt>{words(stat)}</dt>
          <dd data-stat={stat} />
        </div>
      ))}
    </dl>
  );
}
