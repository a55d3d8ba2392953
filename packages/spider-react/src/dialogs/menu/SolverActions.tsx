import type { ReactNode } from 'react';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';
import { Button } from '../parts/Button';
import { Group } from '../parts/Group';

const QUESTIONS = [
  ['can-win', dialogText('menu.canWin')],
  ['take-back', tableText('takeMeBack')],
  ['show', dialogText('menu.show')],
] as const;

export function SolverActions(): ReactNode {
  const { controller, language } = useSurroundings();
  const words = useWords(dialogText);
  return (
    <Group title={words('menu.solver')} note={words('menu.solver.note')}>
      <div className="spider-tiles">
        {QUESTIONS.map(([question, label]) => (
          <Button
            key={question}
            action={question}
            look="tile"
            icon={question}
            onPress={() => controller.ask(question)}
          >
            {label(language)}
          </Button>
        ))}
      </div>
    </Group>
  );
}
