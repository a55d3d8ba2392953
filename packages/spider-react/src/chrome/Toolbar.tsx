import type { ReactNode } from 'react';
import { useInterface, useSurroundings, useWords } from '../component/context';
import { fanNext } from '../control/picking';
import { tableText } from '../messages/table';
import { Icon } from './Icon';

const ICONS = {
  menu: 'M4 7h16M4 12h16M4 17h16',
  finish: 'M5 6l7 6-7 6zM13 6l7 6-7 6z',
  fan: 'M8 7l4-4 4 4M8 17l4 4 4-4M5 12h14',
  undo: 'M9 4L4 9l5 5M4 9h10a5.5 5.5 0 010 11h-4',
  hint: 'M9.5 21h5M9 17.5c0-3-3-4-3-8.5a6 6 0 0112 0c0 4.5-3 5.5-3 8.5z',
  deal: 'M11 7h7q2 0 2 2v10q0 2-2 2h-7q-2 0-2-2V9q0-2 2-2zM5.5 17Q4 17 4 15V5q0-2 2-2h7q1.5 0 2 1',
};

interface ToolProps {
  name: keyof typeof ICONS;
  /** It looks idle, but a press still says why nothing happens. */
  isIdle?: boolean;
  onPress(): void;
}

function Tool({ name, isIdle, onPress }: ToolProps): ReactNode {
  const words = useWords(tableText);
  return (
    <button
      type="button"
      className="spider-button spider-tool"
      data-action={name}
      data-idle={isIdle ? '' : undefined}
      aria-haspopup={name === 'menu' ? 'dialog' : undefined}
      onClick={onPress}
    >
      <Icon path={ICONS[name]} />
      <span>{words(name)}</span>
    </button>
  );
}

export function Toolbar(): ReactNode {
  const { controller } = useSurroundings();
  const cannotUndo = useInterface(({ game }) => game?.cursor === 0);
  const cannotDeal = useInterface(({ game }) => game?.table.stock.length === 0);
  const extra = useInterface(({ canFinish, crowded }) =>
    canFinish ? 'finish' : crowded.length > 0 && 'fan',
  );
  return (
    <div className="spider-toolbar">
      <Tool name="menu" onPress={() => controller.openDialog({ name: 'menu' })} />
      <div className="spider-extra-tool">
        {extra === 'finish' && <Tool name="finish" onPress={() => controller.ask('finish')} />}
        {extra === 'fan' && <Tool name="fan" onPress={() => fanNext(controller)} />}
      </div>
      <Tool name="undo" isIdle={cannotUndo} onPress={() => controller.act({ type: 'undo' })} />
      <Tool name="hint" onPress={controller.hint} />
      <Tool name="deal" isIdle={cannotDeal} onPress={() => controller.act({ type: 'deal' })} />
    </div>
  );
}
