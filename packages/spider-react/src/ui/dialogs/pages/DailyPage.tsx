// The deal of the day, at each level.
import { dailyDeal, newGame, type Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { useEffect, useState, type ReactNode } from 'react';
import { dialogText } from '../../../messages/dialogs';
import type { Phrase } from '../../../messages/language';
import { useLanguage, useWords } from '../../../messages/use-words';
import { Note } from '../controls';
import { LevelButton } from '../Difficulty';
import { progressOf, useMyGames, useOpenGame } from '../games';
import { Panel } from '../Modal';
import type { PageProps } from './page';

/** Today on the player's own calendar, also after midnight. */
export function useToday(): Date {
  const [today, setToday] = useState(() => new Date());
  useEffect(() => {
    // One timer set for midnight would miss it if the device slept, or its clock was changed.
    const timer = setInterval(() => {
      const now = new Date();
      if (now.toDateString() !== today.toDateString()) setToday(now);
    }, 1000);
    return () => clearInterval(timer);
  }, [today]);
  return today;
}

export function dayName(date: Date): Phrase {
  return ({ locale }) => date.toLocaleDateString(locale, { day: 'numeric', month: 'long' });
}

function DailyLevel({ suits, today }: { suits: Suits; today: Date }): ReactNode {
  const words = useWords(dialogText);
  const language = useLanguage();
  const openGame = useOpenGame();
  const { unfinished, finished } = useMyGames();
  const date = { year: today.getFullYear(), month: today.getMonth() + 1, day: today.getDate() };
  const deal = dailyDeal(suits, date);
  const tries = [...unfinished, ...finished].filter(
    (one) => one.suits === suits && one.deal === deal,
  );
  const shown = tries.find(({ outcome }) => outcome === 'won') ?? tries[0];
  const badge =
    shown?.outcome === 'unfinished'
      ? words('levels.underWay')
      : shown && words(`records.outcome.${shown.outcome}`);
  return (
    <LevelButton
      suits={suits}
      badge={badge}
      about={shown ? progressOf(shown)(language) : words('daily.unplayed')}
      onPress={() => openGame(newGame({ suits, deal }))}
    />
  );
}

export function DailyPage({ onBack }: PageProps): ReactNode {
  const words = useWords(dialogText);
  const today = useToday();
  return (
    <Panel
      title={words('daily.title')}
      summary={words('menu.daily', { date: dayName(today) })}
      shape="wide-sheet"
      onBack={onBack}
    >
      <div className="spider-levels">
        {LEVELS.map((suits) => (
          <DailyLevel key={suits} suits={suits} today={today} />
        ))}
      </div>
      <Note>{words('daily.note')}</Note>
    </Panel>
  );
}
