import { gradeOf, type Suits } from '@spider-solitaire/core';
import { LEVELS } from '@spider-solitaire/core/internal';
import { useState, type ReactNode } from 'react';
import type { GameSummary } from '../../hook/spider';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { SETTINGS } from '../../settings';
import { useSpiderContext } from '../context';
import { DailyInvitation } from '../daily/links';
import { openOnTop } from '../navigation';
import { Choice, durationOrNull, Group, NO_FIGURE, SuitMarks } from '../panels/controls';
import { Panel } from '../panels/Modal';

interface LevelProps {
  suits: Suits;
  isCurrent?: boolean;
  badge?: string | false;
  about: string;
  onPress(): void;
  children?: ReactNode;
}

function LevelButton(props: LevelProps): ReactNode {
  const { suits, isCurrent, badge, about, onPress, children } = props;
  const tableWords = useWords(tableText);
  return (
    <button
      type="button"
      className="spider-button spider-level"
      data-action="level"
      data-level={suits}
      aria-current={isCurrent || undefined}
      onClick={onPress}
    >
      <SuitMarks suits={suits} />
      <span className="spider-level-name" dir="auto">
        {tableWords('level', { count: suits })}{' '}
        {badge && <span className="spider-badge">{badge}</span>}
      </span>{' '}
      <span className="spider-aside" dir="auto">
        {about}
      </span>{' '}
      {children}
    </button>
  );
}

function Bests({ suits }: { suits: Suits }): ReactNode {
  const words = useWords(panelText);
  const records = useSpiderContext().spider.library.records(suits);
  const figures = [
    ['wins', records.wins],
    ['bestScore', records.bestScore],
    ['fastest', durationOrNull(records.fastestMs)],
  ] as const;
  return (
    <span className="spider-level-figures">
      {figures.map(([name, value]) => (
        <span key={name}>
          <span className="spider-aside">{words(`records.${name}`)}</span>{' '}
          <span data-figure={name}>{value ?? NO_FIGURE}</span>{' '}
        </span>
      ))}
    </span>
  );
}

const CHOICES = [...SETTINGS.grade.values, 'random'] as const;

interface GradeChoiceProps {
  /** Whether the next tap on a level starts a game of the grade. */
  isNew: boolean;
  onChosen(): void;
}

function GradeChoice({ isNew, onChosen }: GradeChoiceProps): ReactNode {
  const { settings, summary, changeSettings } = useSpiderContext().spider;
  const words = useWords(panelText);
  const { grade, anyDeal } = settings;
  const { suits, deal } = summary!;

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
        options={CHOICES.map((value) => ({ value, label: words(`grade.${value}`) }))}
        value={anyDeal ? 'random' : grade}
        onChoose={(grade) => {
          changeSettings(grade === 'random' ? { anyDeal: true } : { grade, anyDeal: false });
          onChosen();
        }}
      />
      <p className="spider-aside" aria-live="polite" dir="auto">
        {note()}
      </p>
    </div>
  );
}

export function Difficulty(): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  const { suits: current, purpose } = spider.summary!;
  const isDaily = purpose.type === 'daily';
  const [isNewGrade, setNewGrade] = useState(false);

  /** From a daily challenge or practice, its own level leads to an ordinary game. */
  const isOrdinary = (suits: Suits): boolean =>
    suits === current && (isDaily || purpose.type === 'practice');
  const choose = (suits: Suits): void =>
    spider.switchLevel(suits, { isOrdinary: isOrdinary(suits), isOfGrade: isNewGrade });

  function badgeOf(suits: Suits): string | false {
    const isLedTo = ({ purpose: { type }, ...game }: GameSummary): boolean =>
      game.suits === suits &&
      game.outcome === 'unfinished' &&
      type !== 'practice' &&
      !(type === 'daily' && isOrdinary(suits));
    return spider.library.games().some(isLedTo) && words('levels.underWay');
  }

  return (
    <Panel title={words('levels.title')} summary={words('levels.note')} shape="wide-sheet">
      <div className="spider-stack spider-above-levels">
        <DailyInvitation onPress={() => openOnTop(spider, { name: 'daily' })} />
        <GradeChoice isNew={isNewGrade} onChosen={() => setNewGrade(true)} />
      </div>
      <Group title={words('levels.suits')}>
        <div className="spider-levels">
          {LEVELS.map((suits) => (
            <LevelButton
              key={suits}
              suits={suits}
              isCurrent={suits === current && !isDaily}
              badge={badgeOf(suits)}
              about={words(`levels.about.${suits}`)}
              onPress={() => choose(suits)}
            >
              <Bests suits={suits} />
            </LevelButton>
          ))}
        </div>
      </Group>
    </Panel>
  );
}
