// The review of a game: its graph and table, with what decided it at their side.
import { gameAt, status, stepsOf, type Game } from '@spider-solitaire/core';
import { isPuzzle, stepCount, type Miss } from '@spider-solitaire/core/internal';
import { useMemo, useState, type ReactNode } from 'react';
import type { GameSummary } from '../../hook/spider';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { openOnTop } from '../navigation';
import { Button, Note } from '../panels/controls';
import { Feedback } from '../panels/Feedback';
import { Panel } from '../panels/Modal';
import { Replay, SLIDER, type SideLine } from '../panels/Replay';
import { betterLine, gameInLine, placeOfCard, type BetterLine } from './better-line';
import { FindingList, spotOf, type Spot } from './FindingList';
import { findingsOf, inOrderOfPlay, stepWorthSeeing, type Finding } from './findings';
import { Graph, percent } from './Graph';
import { GoalFlag } from './Pointers';
import { puzzleFrom } from './PuzzlePage';
import { useReview, type Reviewing } from './use-review';
import { hasYardstick, Yardstick } from './Yardstick';

function Progress({
  game,
  review,
  misses,
  phase,
  setPhase,
}: Reviewing & { game: Game }): ReactNode {
  const words = useWords(panelText);
  const count = review.mistakes.length;
  const nothing = status(game) === 'won' ? 'none.won' : 'none';
  const verdict = count > 0 ? 'some' : misses.length > 0 ? 'missed' : nothing;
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
          max={3 * (stepCount(game) + 1)}
          value={review.chances.length + review.reached}
        />
      )}
    </div>
  );
}

/** What shows until the player takes over: the end, and then what is most worth seeing. */
function firstSpot(game: Game, { review, phase }: Reviewing, [best]: Finding[]): Spot {
  const isJudged = review.reached === stepCount(game) && best?.kind === 'mistake';
  if (phase !== 'done' && !isJudged) return { step: stepCount(game) };
  return best ? spotOf(best) : { step: stepWorthSeeing(game, review) };
}

function sideLine(line: BetterLine, spot: Spot, choose: (spot: Spot) => void): SideLine {
  const { step, index = 0 } = spot;
  const { steps, tables, payoff } = line;
  const goal = placeOfCard(tables[index]!, payoff);
  const values = { step: index + 1, count: steps.length };
  return {
    index,
    last: tables.length - 1,
    onIndex: (to) => choose({ ...spot, index: to }),
    table: tables[index]!,
    marks: steps.slice(index, index + 1),
    overlay: goal && <GoalFlag goal={goal} />,
    place: panelText('review.instead', { step: step + 1 }),
    caption: panelText(steps[index] ? 'review.inLine' : 'review.lineEnd', values),
  };
}

function Review({ summary, game }: { summary: GameSummary; game: Game }): ReactNode {
  const { spider } = useSpiderContext();
  const { features } = spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const reviewing = useReview(game);
  const { review, misses, phase } = reviewing;
  const byWorth = useMemo(() => findingsOf(game, review, misses), [game, review, misses]);
  const findings = inOrderOfPlay(byWorth);
  const [chosen, choose] = useState<Spot>();
  const spot = chosen ?? firstSpot(game, reviewing, byWorth);
  const { step, index } = spot;
  const open = findings.find(({ id }) => id === spot.findingId);
  const line = useMemo(
    () => open?.better && betterLine(gameAt(game, open.step), open.better),
    [game, open],
  );
  const side = line && index !== undefined ? sideLine(line, spot, choose) : undefined;
  const chance = review.chances[step]?.chance;
  const puzzles = misses.filter(isPuzzle);
  const last = stepCount(game);
  const hasEnded = summary.outcome !== 'unfinished' || review.chances[last]?.chance === 0;
  const canPlayOn = chance !== 0 && (step < last || status(game) === 'playing');

  /** A finding stays open while the table is in the moves that it is about. */
  function goTo(to: number): void {
    choose({
      step: to,
      findingId: open && to >= open.step && to <= open.end ? open.id : undefined,
    });
  }

  function solve(first: Miss): void {
    const list = puzzles.map((puzzle) => puzzleFrom(game, puzzle));
    openOnTop(spider, { name: 'puzzles', puzzles: list, first: puzzles.indexOf(first) });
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
        sideLine={side}
        marks={open && open.kind !== 'luck' ? stepsOf(game).slice(step, step + 1) : []}
        graph={<Graph chances={review.chances} findings={findings} last={last} />}
        caption={
          chance === undefined ? undefined : panelText('review.chance', { chance: percent(chance) })
        }
        foot={
          puzzles[0] && (
            <Button action="puzzles" icon="puzzle" isMain onPress={() => solve(puzzles[0]!)}>
              {words('review.puzzles', { count: puzzles.length })}
            </Button>
          )
        }
      >
        <Progress game={game} {...reviewing} />
        <FindingList
          {...{ game, findings, spot, line }}
          onSpot={choose}
          onPuzzle={({ puzzle }) => solve(puzzle!)}
        />
        <div className="spider-list">
          {phase === 'done' && hasEnded && hasYardstick(features.hint, summary) && (
            <Yardstick summary={summary} game={game} />
          )}
          {features.otherGames && canPlayOn && (
            <Button
              action="practise"
              look="link"
              onPress={() =>
                spider.practise(side ? gameInLine(line!, side.index) : gameAt(game, step))
              }
            >
              {words('review.playOn')}
            </Button>
          )}
        </div>
        <Note>{words('review.method')}</Note>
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
