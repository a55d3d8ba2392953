import type { ReactNode } from 'react';
import { dailyDeal } from '#core/deals/daily';
import { LEVELS, type Suits } from '#core/rules/card';
import { newGame } from '#core/rules/new-game';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import type { Phrase } from '../../messages/language';
import { tableText } from '../../messages/table';
import { Button } from '../parts/Button';
import { Group } from '../parts/Group';
import { today } from '../parts/today';
import { visit } from '../parts/visit';

const date: Phrase = ({ locale }) =>
  new Date().toLocaleDateString(locale, { day: 'numeric', month: 'long' });

export function DailyDeals(): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const play = (suits: Suits): void =>
    visit(controller, newGame({ suits, deal: dailyDeal(suits, today()) }));
  return (
    <Group title={words('menu.daily', { date })}>
      <div className="spider-tiles">
        {LEVELS.map((suits) => (
          <Button key={suits} action="daily" level={suits} onPress={() => play(suits)}>
            {tableWords('level', { count: suits })}
          </Button>
        ))}
      </div>
    </Group>
  );
}
