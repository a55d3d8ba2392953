// The grade of new deals, in the difficulty dialog.
import { gradeOf, view, type Game } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { dailyText } from '../../messages/daily';
import { useWords } from '../../messages/use-words';
import { chooseGrade } from '../../session/choose-level';
import { useSessionState, useSpiderContext } from '../context';
import { Choice } from './controls';

const GRADES = ['any', 'easy', 'medium', 'hard'] as const;

interface GradeChoiceProps {
  game: Game;
  /** Whether the next tap on a level starts a game of the grade. */
  isNew: boolean;
  onChosen(): void;
}

export function GradeChoice({ game, isNew, onChosen }: GradeChoiceProps): ReactNode {
  const { session } = useSpiderContext();
  const words = useWords(dailyText);
  const { grade, anyDeal } = useSessionState(({ settings }) => settings);
  const { suits, deal } = view(game);

  function note(): string {
    if (anyDeal) return words('grade.note.unproved');
    if (isNew && grade !== 'any') return words('grade.note.changed');
    const onTable = deal && gradeOf(suits, deal);
    return words(onTable ? `grade.note.${onTable}` : 'grade.note');
  }

  return (
    <div className="spider-group">
      <Choice
        name="grade"
        title={words('grade.title')}
        options={GRADES.map((value) => ({ value, label: words(`grade.${value}`) }))}
        value={anyDeal ? 'any' : grade}
        onChoose={(value) => {
          chooseGrade(session, value);
          onChosen();
        }}
      />
      <p className="spider-aside" aria-live="polite" dir="auto">
        {note()}
      </p>
    </div>
  );
}
