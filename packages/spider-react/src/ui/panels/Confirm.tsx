// The questions that come before anything is given up.
import { stepCount } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { goBack } from '../navigation';
import { button } from '../notice-buttons';
import { Button } from './controls';
import { Feedback, type Report } from './Feedback';
import { Panel } from './Modal';

interface ConfirmProps {
  question: string;
  /** What saying yes will cost. */
  cost: string;
  yes: string;
  no: string;
  /** What came of saying yes, if the question is still there. */
  report?: Report | null;
  onYes(): void;
}

export function Confirm({ question, cost, yes, no, report, onYes }: ConfirmProps): ReactNode {
  const { spider } = useSpiderContext();
  return (
    <Panel title={question} summary={cost} shape="card" startOn='[data-action="cancel"]'>
      {report && <Feedback report={report} />}
      <div className="spider-buttons">
        <Button action="cancel" onPress={() => goBack(spider)}>
          {no}
        </Button>
        <Button action="confirm" isMain onPress={onYes}>
          {yes}
        </Button>
      </div>
    </Panel>
  );
}

export function ConfirmLeaving({ by }: { by: 'newGame' | 'restart' }): ReactNode {
  const { spider, game } = useSpiderContext();
  const words = useWords(panelText);
  const tableWords = useWords(tableText);

  function giveUp(): void {
    const { id } = spider.summary!;
    const { onMessage } = spider.boardProps;
    spider.newGame();
    if (!spider.features.hint || stepCount(game) === 0) return;
    const review = (): void => spider.setPanels([{ name: 'review', id }]);
    onMessage({
      kind: 'info',
      text: panelText('gaveUp'),
      buttons: [button('review', tableText('review'), review)],
      onClose: () => onMessage(null),
    });
  }

  return (
    <Confirm
      question={words(`confirm.${by}`)}
      cost={words(`confirm.${by}.cost`)}
      yes={tableWords(by)}
      no={words('confirm.cancel')}
      onYes={by === 'newGame' ? giveUp : spider.restart}
    />
  );
}
