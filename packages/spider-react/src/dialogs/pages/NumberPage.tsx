import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { MAX_DEAL, newGame } from '#core/rules/new-game';
import { parseDealNumber } from '#core/text/deal-number';
import { useSurroundings, useWords } from '../../component/context';
import { dialogKeyOr, dialogText } from '../../messages/dialogs';
import type { Phrase } from '../../messages/language';
import { Button } from '../parts/Button';
import { LevelChoice } from '../parts/Choice';
import { Feedback, type Outcome } from '../parts/Feedback';
import { visit } from '../parts/visit';
import { giveFocus } from '../shell/focus';
import { Panel } from '../shell/Panel';
import type { PageProps } from './page';

const max: Phrase = ({ locale }) => MAX_DEAL.toLocaleString(locale, { numberingSystem: 'latn' });

export function NumberPage({ game, onBack }: PageProps): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [suits, setSuits] = useState(game.suits);
  const [fault, setFault] = useState<Outcome | null>(null);

  function play(): void {
    const deal = parseDealNumber(field.current!.value);
    if (deal.ok) return visit(controller, newGame({ suits, deal: deal.value }));
    const key = dialogKeyOr(`number.error.${deal.error.code}`, 'number.error.not-a-number');
    setFault({ text: dialogText(key, { max }), isFault: true });
    giveFocus(field.current);
  }

  // Not a <form>, which could not be nested in one of the host's.
  function playOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!event.repeat) play();
  }

  return (
    <Panel
      title={words('menu.by-number')}
      shape="form-sheet"
      startOn=".spider-input"
      onBack={onBack}
    >
      <div className="spider-group">
        <label className="spider-label" htmlFor={id} dir="auto">
          {words('number.label')}
        </label>
        <input
          ref={field}
          id={id}
          className="spider-input"
          type="text"
          form=""
          inputMode="numeric"
          enterKeyHint="go"
          autoComplete="off"
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-fault ${id}-note`}
          onChange={() => setFault(null)}
          onKeyDown={playOnEnter}
        />
        <Feedback id={`${id}-fault`} outcome={fault} />
        <p id={`${id}-note`} className="spider-aside" dir="auto">
          {words('number.note', { max })}
        </p>
      </div>
      <LevelChoice value={suits} onChoose={setSuits} />
      <Button action="play-number" isMain onPress={play}>
        {words('number.play')}
      </Button>
    </Panel>
  );
}
