import { useState, type ReactNode } from 'react';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { LevelChoice } from '../parts/Choice';
import { durationOrNull, Figures } from '../parts/Figures';
import { Group } from '../parts/Group';
import { useSummary } from '../parts/use-summary';
import { Panel } from '../shell/Panel';
import type { PageProps } from './page';
import { RecentChart } from './RecentChart';

export function RecordsPage({ game, onBack }: PageProps): ReactNode {
  const { locale } = useSurroundings().language;
  const words = useWords(dialogText);
  const [suits, setSuits] = useState(game.suits);
  const summary = useSummary(suits);
  const { played, wins } = summary;
  const figures = [
    ['played', played],
    ['wins', wins],
    ['winRate', played > 0 ? (wins / played).toLocaleString(locale, { style: 'percent' }) : null],
    ['bestScore', summary.bestScore],
    ['fastest', durationOrNull(summary.fastestMs)],
    ['fewestMoves', summary.fewestMoves],
    ['currentStreak', summary.currentStreak],
    ['longestStreak', summary.longestStreak],
    ['helpedWins', summary.helpedWins],
  ] as const;

  return (
    <Panel title={words('menu.records')} onBack={onBack}>
      <LevelChoice value={suits} onChoose={setSuits} />
      <Figures
        figures={figures.map(([name, value]) => ({ name, value, label: words(`records.${name}`) }))}
      />
      <Group title={words('records.recent')}>
        <RecentChart games={summary.recent} />
      </Group>
    </Panel>
  );
}
