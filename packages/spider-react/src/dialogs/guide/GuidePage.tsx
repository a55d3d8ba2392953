import type { ReactNode } from 'react';
import { useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import type { PageProps } from '../pages/page';
import { Panel } from '../shell/Panel';
import { Keys } from './Keys';
import { Picture, Pile, Sign } from './Picture';

const PICTURES = {
  goal: <Pile faces="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS" isRow />,
  move: (
    <>
      <Pile faces="? ? 7H" />
      <Sign name="arrow" />
      <Pile faces="? 8S" />
    </>
  ),
  run: (
    <>
      <Pile faces="9S 8S 7S" />
      <Sign name="check" />
      <Pile faces="9S 8H 7S" />
      <Sign name="close" />
    </>
  ),
  gap: (
    <>
      <Pile faces="? KH QH" />
      <Sign name="arrow" />
      <Pile />
    </>
  ),
  deal: (
    <>
      <Pile faces="?" />
      <Sign name="arrow" />
      <Pile faces="6S 5S JH" />
      <Pile faces="? TH 2S" />
    </>
  ),
};

function Topic({
  name,
  children,
}: {
  name: keyof typeof PICTURES | 'controls' | 'score' | 'stuck';
  children?: ReactNode;
}): ReactNode {
  const words = useWords(dialogText);
  return (
    <div className="spider-topic" data-topic={name}>
      <h3 dir="auto">{words(`guide.${name}`)}</h3>
      {children}
      <p dir="auto">{words(`guide.${name}.text`)}</p>
    </div>
  );
}

export function GuidePage({ onBack }: PageProps): ReactNode {
  const words = useWords(dialogText);
  return (
    <Panel title={words('menu.how-to-play')} shape="wide-sheet" onBack={onBack}>
      {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((name) => (
        <Topic key={name} name={name}>
          <Picture label={words(`guide.${name}.picture`)}>{PICTURES[name]}</Picture>
        </Topic>
      ))}
      <div className="spider-advice">
        <h3 dir="auto">{words('guide.advice')}</h3>
        <ol>
          {([1, 2, 3] as const).map((point) => (
            <li key={point} dir="auto">
              {words(`guide.advice.${point}`)}
            </li>
          ))}
        </ol>
      </div>
      <Topic name="controls" />
      <Topic name="stuck" />
      <Topic name="score" />
      <div className="spider-topic">
        <h3 dir="auto">{words('guide.keys')}</h3>
        <Keys />
      </div>
    </Panel>
  );
}
