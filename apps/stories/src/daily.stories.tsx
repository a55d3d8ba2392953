import { playerAt } from './stage/player';
import { stage, type Stories, type Story } from './stage/stage';

export default { ...stage, title: 'Daily challenge and grades' } satisfies Stories;

const DAYS_PLAYED = 70;

/** A library (docs/internals/storage.md) with a win every day, some of them made up later. */
function sampleResults(): object {
  const now = new Date();
  const results = Array.from({ length: DAYS_PLAYED }, (_, index) => index + 1).flatMap((ago) => {
    const day = Date.UTC(now.getFullYear(), now.getMonth(), now.getDate() - ago);
    const date = new Date(day).toISOString().slice(0, 10);
    const row = (suits: number, outcome: string): [string, object] => {
      const moves = 110 + 25 * suits + ((ago * 7) % 40);
      const onTime = ago % 9 !== 6;
      const figures = { score: 1300 - moves, moves, timeMs: moves * 3100 };
      return [`${date}:${suits}:${Number(onTime)}`, { date, suits, onTime, outcome, ...figures }];
    };
    return [
      row(1, 'won'),
      ...(ago % 2 ? [row(2, ago % 7 ? 'won' : 'helped')] : []),
      ...(ago % 3 ? [] : [row(4, ago % 4 ? 'won' : 'lost')]),
    ];
  });
  return { daily: Object.fromEntries(results) };
}

export const Calendar: Story = {
  args: { stored: { library: sampleResults() } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('daily');
    await player.expectText('[data-figure="streak"]', /^5$/);
  },
};

export const FullMonth: Story = {
  name: 'A full month, on a phone in Vietnamese',
  args: { ...Calendar.args, size: 'phone 390×844', locale: 'vi' },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('daily', 'previous-month');
    await player.expectText('[data-trophy]', 'Cúp vàng');
  },
};

export const DailyGame: Story = {
  name: 'A daily game',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.choose('daily');
    await player.click('[data-level="2"]');
    await player.expectText('[data-action="difficulty"]', /Daily|Thử thách/);
  },
};

export const Grade: Story = {
  name: 'Choosing a grade',
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.press('difficulty');
    await player.click('[value="hard"]');
    await player.click('[data-level="2"]');
    await player.press('difficulty');
    await player.expectText('[role="dialog"]', /table is hard|là bài khó/);
  },
};
