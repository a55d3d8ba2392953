// Puzzles from the player's own games. They are played on a board of their own, and nothing is stored.
import { gameAt, loadGame, saveGame, view } from '@spider-solitaire/core';
import type { Game, Move, Puzzle } from '@spider-solitaire/core';
import { attemptAt, MOST_PUZZLE_MOVES, type Attempt } from '@spider-solitaire/core/internal';
import { useLayoutEffect, useMemo, useRef, useState, type ReactNode } from 'react';
import { Board } from '../../board/Board';
import type { Mark } from '../../board/marks';
import { Notice, useMessage } from '../../board/Notice';
import { ONE_SUIT, type MoveRules } from '../../board/selection';
import { joined, onScreen, type Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import type { OpenPuzzle } from '../../panels';
import { useSpiderContext } from '../context';
import { goBack } from '../navigation';
import { Button } from '../panels/controls';
import { focusedIn, giveFocus } from '../panels/focus';
import { Panel } from '../panels/Modal';
import { moveValues, moveWords } from './move-words';

const TABLE = '.spider-field';
const NO_DEALS: MoveRules = {
  ...ONE_SUIT,
  whyNot: (game, step) =>
    step.type === 'deal' ? panelText('puzzle.noDeal') : ONE_SUIT.whyNot(game, step),
};

export function puzzleFrom(game: Game, { step, goal, solution }: Puzzle): OpenPuzzle {
  return { save: saveGame(gameAt(game, step)), goal, fewest: solution.length };
}

interface Play {
  moves: readonly Move[];
  /** A nudge lasts for one move, and the solution to its end. */
  help?: 'nudge' | 'solution';
}

const FRESH: Play = { moves: [] };

function stateWords({ goal, fewest }: OpenPuzzle, { moves, help }: Play, attempt: Attempt): Phrase {
  const { game, verdict, next } = attempt;
  const count = moves.length;
  const left = MOST_PUZZLE_MOVES - count;
  if (verdict === 'solved') {
    const how = help === 'solution' ? 'shown' : count > fewest ? 'solved' : 'solved.best';
    const words = panelText(`puzzle.${how}`, { count, fewest });
    return goal === 'turn-card' ? joined([words, panelText('puzzle.staysDown')]) : words;
  }
  if (verdict === 'turned-card') return panelText('puzzle.turnedCard');
  if (verdict === 'out-of-reach') {
    return panelText(left > 0 ? 'puzzle.outOfReach' : 'puzzle.noMovesLeft', { count: left });
  }
  if (help === 'solution' && next) return moveWords('move', game, next);
  if (help && next) return panelText('puzzle.nudge.words', moveValues(game, next));
  if (count > 0) return panelText('puzzle.left', { count: left });
  return panelText('puzzle.start', { count: fewest, most: MOST_PUZZLE_MOVES });
}

/** A nudge marks the cards to move, and the solution draws where they go. */
function marksOf({ help }: Play, { game, next }: Attempt): Mark[] {
  if (!help || !next) return [];
  if (help === 'solution') return [next];
  const index = view(game).columns[next.from]!.length - next.count;
  return [{ type: 'card', column: next.from, index }];
}

interface PuzzleProps {
  puzzle: OpenPuzzle;
  start: Game;
  isLast: boolean;
  onNext(): void;
}

function PuzzleTable({ puzzle, start, isLast, onNext }: PuzzleProps): ReactNode {
  const { settings } = useSpiderContext().spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const box = useRef<HTMLDivElement>(null);
  const [play, setPlay] = useState(FRESH);
  const { moves, help } = play;
  const attempt = useMemo(() => attemptAt(start, puzzle.goal, moves), [start, puzzle, moves]);
  const { game, verdict, next } = attempt;
  const hint = useMemo(() => (help === 'solution' && next ? { action: next } : null), [help, next]);
  const [message, setMessage] = useMessage(game);
  const isOpen = verdict === 'open';
  const isRefusal = message && message.kind !== 'spoken';
  const sentence = isRefusal ? message.text : stateWords(puzzle, play, attempt);

  // The keyboard goes to the table for each try, and to what comes next at its end.
  const focusOn = !isOpen ? '[data-main]' : play === FRESH && TABLE;
  useLayoutEffect(() => {
    const dialog = box.current!.closest('.spider-overlay')!;
    if (focusOn && focusedIn(dialog)) giveFocus(box.current!.querySelector(focusOn));
  }, [focusOn, puzzle]);

  function move(step: Move): void {
    setPlay({ moves: [...moves, step], help: help === 'solution' ? help : undefined });
  }

  function showSolution(): void {
    if (help === 'solution' && next) move(next);
    else setPlay({ moves: [], help: 'solution' });
  }

  function goOn(): void {
    setPlay(FRESH);
    onNext();
  }

  return (
    <div
      ref={box}
      className="spider-replay spider-puzzle"
      data-aside="short"
      data-verdict={verdict}
    >
      <div className="spider-replay-table">
        <Board
          game={game}
          label={words(`puzzle.${puzzle.goal}`)}
          settings={settings}
          rules={NO_DEALS}
          marks={marksOf(play, attempt)}
          hint={hint}
          isPaused={!isOpen}
          onStep={(step) => move(step as Move)}
          onMessage={setMessage}
        >
          <Notice game={game} message={message} notice={null} />
        </Board>
      </div>
      <div className="spider-replay-side">
        <p className="spider-puzzle-state" aria-live="polite" dir="auto">
          <span aria-hidden>{onScreen(sentence, language)}</span>
          <span className="spider-unseen">{sentence(language)}</span>
        </p>
        <div className="spider-puzzle-buttons">
          <Button
            action="nudge"
            isIdle={!isOpen}
            onPress={() => isOpen && setPlay({ moves, help: 'nudge' })}
          >
            {words('puzzle.nudge')}
          </Button>
          <Button action="step" onPress={showSolution}>
            {words(help === 'solution' && isOpen ? 'puzzle.step' : 'puzzle.solution')}
          </Button>
          <Button
            action="try-again"
            isMain={!isOpen && verdict !== 'solved'}
            onPress={() => setPlay(FRESH)}
          >
            {words('puzzle.again')}
          </Button>
          <Button action="next-puzzle" isMain={verdict === 'solved'} onPress={goOn}>
            {words(isLast ? 'puzzle.done' : 'puzzle.next')}
          </Button>
        </div>
      </div>
    </div>
  );
}

interface PuzzlePageProps {
  puzzles: readonly OpenPuzzle[];
  first: number;
}

export function PuzzlePage({ puzzles, first }: PuzzlePageProps): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  const [number, setNumber] = useState(first);
  const puzzle = puzzles[number]!;
  const loaded = useMemo(() => loadGame(puzzle.save), [puzzle]);
  const isLast = number === puzzles.length - 1;
  return (
    <Panel
      title={words(`puzzle.${puzzle.goal}`)}
      summary={words('puzzle.number', { number: number + 1, count: puzzles.length })}
      shape="screen"
      startOn={TABLE}
    >
      {loaded.ok && (
        <PuzzleTable
          {...{ puzzle, isLast }}
          start={loaded.value}
          onNext={() => (isLast ? goBack(spider) : setNumber(number + 1))}
        />
      )}
    </Panel>
  );
}
