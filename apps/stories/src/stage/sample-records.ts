const HOUR = 3_600_000;
/** The moves of each game, oldest first. Those under 100 were given up. */
const GAMES = [64, 188, 171, 42, 163, 150, 158, 77, 139, 146, 128, 133, 117, 124];

/** Stored records of one-suit games, as docs/storage.md describes them. */
export function sampleRecords(): object {
  let streak = 0;
  const entries = GAMES.map((moves, index) => {
    const won = moves >= 100;
    streak = won ? streak + 1 : 0;
    return {
      id: `game-${index}`,
      at: Date.UTC(2025, 0, 1) + index * 20 * HOUR,
      outcome: won ? 'won' : 'lost',
      score: 500 - moves + (won ? 800 : 100),
      timeMs: moves * 3100,
      moves,
      streak,
      adopted: false,
    };
  });
  const folded = { played: 0, wins: 0, helpedWins: 0, longestStreak: 0 };
  const device = 'story';
  return { device, ledgers: [{ device, suits: 1, folded, foldedUntil: 0, entries }] };
}
