const HOUR = 3_600_000;
/** The moves of each game, oldest first. Those under 100 were given up. */
const GAMES = [64, 188, 171, 42, 163, 150, 158, 77, 139, 146, 128, 133, 117, 124];

/** A library with the results of one-suit games, as docs/internals/storage.md describes it. */
export function sampleRecords(): object {
  const results = GAMES.map((moves, index) => {
    const at = Date.UTC(2025, 0, 1) + index * 20 * HOUR;
    const outcome = moves >= 100 ? 'won' : 'lost';
    const score = 500 - moves + (outcome === 'won' ? 800 : 100);
    const result = { suits: 1, outcome, score, moves, timeMs: moves * 3100, unaided: false };
    return [`game-${index}`, { ...result, at, order: at }];
  });
  return { results: Object.fromEntries(results) };
}
