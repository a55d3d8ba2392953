import { loadGame } from '#core/text/save';
import { longSave } from '../../spider-core/test/text/long-save';
import { createKeeper } from '../src/keeping/keeper';

const ROUNDS = 41;
const COPIES = 20;

const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
const pause = () => new Promise((resolve) => setTimeout(resolve, 10));

function timed(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function opened(storageKey, defaultGame) {
  const keeper = createKeeper({ storageKey, defaultGame, defaultSuits: 1, onWin() {} });
  const close = keeper.open();
  return { keeper, close };
}

function heapBytes() {
  globalThis.gc();
  return performance.memory.usedJSHeapSize;
}

function bytesHeld(key) {
  const before = heapBytes();
  const copies = Array.from({ length: COPIES }, () => opened(key));
  const bytes = (heapBytes() - before) / COPIES;
  for (const { close } of copies) close();
  return bytes;
}

/** Stores a game of this length. Its last move is taken back and made again, round after round. */
function subject(actions) {
  const key = `bench-${actions}`;
  const { keeper } = opened(key, loadGame(longSave(actions)).value);
  const lengths = () => keeper.getState().game.table.columns.map(({ cards }) => cards.length);
  const after = lengths();
  keeper.act({ type: 'undo' });
  const gains = lengths().map((length, column) => after[column] - length);
  const count = Math.max(...gains);
  const move = { type: 'move', from: gains.indexOf(-count), to: gains.indexOf(count), count };
  return { actions, key, keeper, move, loads: [], moves: [] };
}

export async function measure(lengths) {
  const subjects = lengths.map(subject);
  // The lengths take turns, so that a busy machine slows them all alike.
  for (let round = 0; round < ROUNDS * 3; round++) {
    for (const { keeper, move, moves } of subjects) {
      await pause();
      moves.push(timed(() => keeper.act(move)));
      if (keeper.act({ type: 'undo' }) || keeper.getState().trouble) throw new Error('Not saved');
    }
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { key, loads } of subjects) loads.push(timed(() => opened(key).close()));
  }
  const rounded = (value) => Number(value.toFixed(2));
  return subjects.map(({ actions, key, loads, moves }) => ({
    actions,
    'stored characters': localStorage.getItem(`${key}:game:a`).length,
    'load ms': rounded(median(loads)),
    'heap kB': Math.round(bytesHeld(key) / 1000),
    'move and save ms': rounded(median(moves)),
    'to the first row': rounded(median(moves) / median(subjects[0].moves)),
  }));
}
