import { Fragment, type ReactNode } from 'react';
import { useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';

const KEYS = [
  ['cursor', ['←', '→', '↑', '↓']],
  ['column', ['1…0', 'Home', 'End']],
  ['lift', ['Enter']],
  ['putBack', ['Esc']],
  ['deal', ['D', 'Space']],
  ['undo', ['U', 'Ctrl+Z']],
  ['redo', ['Ctrl+Y', 'Ctrl+Shift+Z']],
  ['hint', ['H']],
  ['fan', ['F']],
] as const;

export function Keys(): ReactNode {
  const words = useWords(dialogText);
  return (
    <dl className="spider-keys">
      {KEYS.map(([job, keys]) => (
        <div key={job}>
          <dt>
            {keys.map((key) => (
              <Fragment key={key}>
                <kbd>{key}</kbd>{' '}
              </Fragment>
            ))}
          </dt>
          <dd dir="auto">{words(`keys.${job}`)}</dd>
        </div>
      ))}
    </dl>
  );
}
