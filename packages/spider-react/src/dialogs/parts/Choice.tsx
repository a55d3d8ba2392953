import { useId, type ReactNode } from 'react';
import { LEVELS, type Suits } from '#core/rules/card';
import { useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { tableText } from '../../messages/table';

export interface Option<Value> {
  value: Value;
  label: string;
  swatch?: ReactNode;
  lang?: string;
}

interface ChoiceProps<Value> {
  /** Its `data-choice`. */
  name: string;
  title: string;
  options: readonly Option<Value>[];
  value: Value;
  onChoose(value: Value): void;
}

/** One of a few, as radio buttons. The empty `form` keeps them out of any form of the host's. */
export function Choice<Value extends string | number>(props: ChoiceProps<Value>): ReactNode {
  const { name, title, options, value, onChoose } = props;
  const id = useId();
  return (
    <div className="spider-group" role="radiogroup" aria-labelledby={id} data-choice={name}>
      <span id={id} className="spider-label" dir="auto">
        {title}
      </span>
      <div className="spider-options">
        {options.map((option) => (
          <label key={option.value} className="spider-option" lang={option.lang}>
            <input
              type="radio"
              form=""
              name={id}
              value={option.value}
              checked={option.value === value}
              onChange={() => onChoose(option.value)}
            />
            <span dir="auto">
              {option.swatch}
              {option.label}
            </span>
          </label>
        ))}
      </div>
    </div>
  );
}

export function LevelChoice(props: Pick<ChoiceProps<Suits>, 'value' | 'onChoose'>): ReactNode {
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const options = LEVELS.map((count) => ({ value: count, label: tableWords('level', { count }) }));
  return <Choice name="level" title={words('levels.title')} options={options} {...props} />;
}
