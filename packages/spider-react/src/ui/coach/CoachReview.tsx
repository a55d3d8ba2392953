// The coach's review of a game: its graph and table, with what decided it at their side.
import { gameAt, status, stepsOf, type Game } from '@spider-solitaire/core';
import { isPuzzle, stepCount, type Miss } from '@spider-solitaire/core/internal';
import { useMemo, useRef, useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import type { ListedGame } from '../games/listed-game';
import { openOnTop } from '../navigation';
import { Button, Note } from '../panels/controls';
import { giveFocus } from '../panels/focus';
import { Replay, SLIDER, type SideLine } from '../panels/Replay';
import { ShareWinLink } from '../share/SharePage';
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

function Review({ summary, game }: ListedGame): ReactNode {
  const { spider } = useSpiderContext();
  const { features } = spider;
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
        <ShareWinLink summary={summary} />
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
  );
}

/** The game to look through, and the button that asks for its review. */
function Offer({ game, onAsk }: { game: Game; onAsk(): void }): ReactNode {
  const words = useWords(panelText);
  const [step, setStep] = useState(stepCount(game));
  return (
    <Replay game={game} step={step} onStep={setStep}>
      <Button action="ask-coach" icon="review" isMain onPress={onAsk}>
        {words('review.ask')}
      </Button>
      <Note>{words('review.ask.note')}</Note>
    </Replay>
  );
}

/** A review is a hint, so a game that has had none waits for the player to ask. */
export function CoachReview({ summary, game }: ListedGame): ReactNode {
  const { spider } = useSpiderContext();
  const [isAsked, setAsked] = useState(() => {
    const latest = spider.library.games().find(({ id }) => id === summary.id) ?? summary;
    // The only ways on from a dead end are an undo and a restart, which cost as much.
    const isDeadEnd = status(game) === 'stuck' || (spider.isDeadEnd && game === spider.game);
    return !(latest.ranked && latest.unaided && latest.outcome === 'unfinished') || isDeadEnd;
  });
  const box = useRef<HTMLDivElement>(null);

  function ask(): void {
    flushSync(() => setAsked(true));
    giveFocus(box.current!.querySelector(SLIDER));
  }

  return (
    <div ref={box} className="spider-coach">
      {isAsked ? <Review summary={summary} game={game} /> : <Offer game={game} onAsk={ask} />}
    </div>
  );
}
