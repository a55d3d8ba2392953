// The review of a game: its graph and table, with what decided it at their side.
import { gameAt, status, type Game } from '@spider-solitaire/core';
import { stepCount, type ReviewSoFar } from '@spider-solitaire/core/internal';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import type { GameSummary } from '../../hook/spider';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { Button, Note } from '../panels/controls';
import { Feedback } from '../panels/Feedback';
import { Panel } from '../panels/Modal';
import { Replay, SLIDER } from '../panels/Replay';
import { chanceAt, Graph, percent } from './Graph';
import { Hindsight } from './Hindsight';
import { Luck } from './Luck';
import { lineOnTable, Mistakes, type LinePlace } from './Mistakes';

type Phase = 'running' | 'done' | 'stopped' | 'failed';

const NOTHING_YET: ReviewSoFar = { chances: [], mistakes: [], luck: [], reached: 0 };

function useReview(game: Game): { review: ReviewSoFar; phase: Phase; setPhase(to: Phase): void } {
  const reviewGame = useSpiderContext().spider.review;
  const [review, setReview] = useState(NOTHING_YET);
  const [phase, setPhase] = useState<Phase>('running');
  useEffect(() => {
    if (phase !== 'running') return;
    const wanted = new AbortController();
    reviewGame(game, { signal: wanted.signal, onProgress: setReview }).then(
      (whole) => {
        if (!whole || wanted.signal.aborted) return;
        setReview({ ...whole, reached: stepCount(game) });
        setPhase('done');
      },
      () => wanted.signal.aborted || setPhase('failed'),
    );
    return () => wanted.abort();
  }, [reviewGame, game, phase]);
  return { review, phase, setPhase };
}

function Progress({
  game,
  review,
  phase,
  setPhase,
}: ReturnType<typeof useReview> & { game: Game }): ReactNode {
  const words = useWords(panelText);
  const count = review.mistakes.length;
  const verdict = count > 0 ? 'some' : status(game) === 'won' ? 'none.won' : 'none';
  const isRunning = phase === 'running';
  return (
    <div className="spider-review-state" data-phase={phase}>
      <p aria-live="polite" dir="auto">
        {phase === 'done' ? words(`review.found.${verdict}`, { count }) : words(`review.${phase}`)}
      </p>
      {phase !== 'done' && (
        <Button
          action={isRunning ? 'cancel' : 'retry'}
          onPress={() => setPhase(isRunning ? 'stopped' : 'running')}
        >
          {words(isRunning ? 'review.cancel' : 'review.again')}
        </Button>
      )}
      {isRunning && (
        <progress
          aria-label={words('review.running')}
          max={stepCount(game)}
          value={review.reached}
        />
      )}
    </div>
  );
}

/** A step of the game itself, or a place in one of a mistake's two lines. */
type Spot = { step: number; line?: LinePlace };

/**
 * What shows until the player takes over: the end, and then the worst mistake. A dead end with no
 * mistake goes back to the last chance, since there is no use in trying again from a lost position.
 */
function firstSpot(game: Game, whole: ReviewSoFar | undefined): Spot {
  const mistake = whole?.mistakes[0];
  if (mistake) return { step: mistake.step, line: { mistake, name: 'better', index: 0 } };
  return {
    step: whole?.chances.filter(({ chance }) => chance > 0).at(-1)?.step ?? stepCount(game),
  };
}

function Review({ summary, game }: { summary: GameSummary; game: Game }): ReactNode {
  const { features, practise } = useSpiderContext().spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const progress = useReview(game);
  const { review, phase } = progress;
  const [chosen, choose] = useState<Spot>();
  const whole = phase === 'done' ? review : undefined;
  const spot = useMemo(() => chosen ?? firstSpot(game, whole), [chosen, game, whole]);
  const { step, line } = spot;
  const offLine = useMemo(() => line && lineOnTable(game, line), [game, line]);
  const goTo = (to: number): void => choose({ step: to });

  /** Past either end of a line, the buttons go back to the game itself. */
  function nudgeLine(from: LinePlace, by: number): void {
    const index = from.index + by;
    if (from.mistake[from.name][index]) choose({ step, line: { ...from, index } });
    else goTo(from.name === 'played' ? Math.max(0, step + index) : step);
  }

  function caption(): string | undefined {
    if (line) {
      const { mistake, name, index } = line;
      const values = { step: index + 1, count: mistake[name].length };
      return words('review.inLine', { line: words(`review.${name}`), ...values });
    }
    const chance = chanceAt(review, step);
    return chance === undefined ? undefined : words('review.chance', { chance: percent(chance) });
  }

  function tryAgain(): void {
    // At the end of a won game there is nothing left to play.
    const from = Math.min(step, stepCount(game) - Number(status(game) === 'won'));
    practise(offLine?.game ?? gameAt(game, from));
  }

  return (
    <Panel
      title={tableText('review')(language)}
      summary={gameName(summary)(language)}
      shape="screen"
      startOn={SLIDER}
    >
      <Replay
        game={game}
        step={step}
        onStep={goTo}
        onNudge={line && ((by) => nudgeLine(line, by))}
        shown={offLine?.game}
        marks={offLine?.marks}
        graph={<Graph review={review} last={stepCount(game)} />}
        caption={caption()}
      >
        <Progress game={game} {...progress} />
        <Mistakes
          game={game}
          mistakes={review.mistakes}
          line={line}
          onLine={(to) => choose({ step: to.mistake.step, line: to })}
        />
        <Luck game={game} luck={review.luck} onStep={goTo} />
        {features.solver && status(game) !== 'won' && (
          <Hindsight game={game} isUnfinished={summary.outcome === 'unfinished'} onStep={goTo} />
        )}
        <Note>{words('review.method')}</Note>
        {features.otherGames && (
          <div className="spider-review-foot">
            <Button action="practise" icon="restart" isMain onPress={tryAgain}>
              {words('review.tryAgain')}
            </Button>
          </div>
        )}
      </Replay>
    </Panel>
  );
}

/** With no `id`, it is of the game on the table. */
export function ReviewPage({ id }: { id?: string }): ReactNode {
  const { spider, game: onTable } = useSpiderContext();
  const tableWords = useWords(tableText);
  // It is read once, so that play in another tab does not change it under the player.
  const [{ summary, game }] = useState(() =>
    id === undefined || id === spider.summary!.id
      ? { summary: spider.summary, game: onTable }
      : {
          summary: spider.library.games().find((each) => each.id === id),
          game: spider.library.game(id),
        },
  );
  if (summary && game) return <Review summary={summary} game={game} />;
  return (
    <Panel title={tableWords('review')}>
      <Feedback report={{ text: panelText('games.unreadable'), isFault: true }} />
    </Panel>
  );
}
