import { useId, useRef, useState, type ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { formatPosition } from '#core/text/format-position';
import { MAX_POSITION_LENGTH, parsePosition } from '#core/text/parse-position';
import type { ReadError } from '#core/text/result';
import { useSurroundings, useWords } from '../../component/context';
import { dialogKeyOr, dialogText } from '../../messages/dialogs';
import type { Phrase } from '../../messages/language';
import { Button } from '../parts/Button';
import { CopyButton } from '../parts/CopyButton';
import { Feedback, type Outcome } from '../parts/Feedback';
import { Group } from '../parts/Group';
import { visit } from '../parts/visit';
import { giveFocus } from '../shell/focus';
import { Panel } from '../shell/Panel';
import type { PageProps } from './page';

const EXAMPLE = '1: [4S 9S] KS QS\n2: JS TS 9S\n…\nstock: QS JS TS …\ndone: S S';

function faultWords({ code, line = 0, card = '' }: ReadError): Phrase {
  const key = dialogKeyOr(`position.error.${code}`, 'position.error.other');
  const max: Phrase = ({ locale }) => MAX_POSITION_LENGTH.toLocaleString(locale);
  return dialogText(key, { line, card, max });
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.setSelectionRange(end - lines.at(-1)!.length, end);
}

export function PositionPage({ game, onBack }: PageProps): ReactNode {
  const { controller } = useSurroundings();
  const words = useWords(dialogText);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<Outcome | null>(null);

  function withPasted(run: (pasted: Game) => void): void {
    const pasted = parsePosition(field.current!.value);
    if (pasted.ok) return run(pasted.value);
    setFault({ text: faultWords(pasted.error), isFault: true });
    if (pasted.error.line) selectLine(field.current!, pasted.error.line);
    giveFocus(field.current);
  }

  function askSolver(pasted: Game): void {
    const { keeper } = controller;
    keeper.visit(pasted);
    // A game begun from this text is resumed, but the question is about the text. Redo goes back.
    const { cursor } = keeper.getState().game!;
    for (let step = 0; step < cursor; step++) controller.act({ type: 'undo' });
    controller.ask('can-win');
  }

  return (
    <Panel title={words('menu.position')} shape="form-sheet" onBack={onBack}>
      <Group title={words('position.this')} note={words('position.this.note')}>
        <CopyButton action="copy-position" icon="copy" text={() => formatPosition(game)}>
          {words('position.copy')}
        </CopyButton>
      </Group>
      <div className="spider-group">
        <label className="spider-label" htmlFor={id} dir="auto">
          {words('position.paste')}
        </label>
        <textarea
          ref={field}
          id={id}
          className="spider-input"
          rows={6}
          wrap="off"
          placeholder={EXAMPLE}
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-fault ${id}-note`}
          onChange={() => setFault(null)}
        />
        <Feedback id={`${id}-fault`} outcome={fault} />
        <div className="spider-buttons">
          <Button action="solve-position" onPress={() => withPasted(askSolver)}>
            {words('position.solve')}
          </Button>
          <Button
            action="play-position"
            isMain
            onPress={() => withPasted((pasted) => visit(controller, pasted))}
          >
            {words('position.play')}
          </Button>
        </div>
        <p id={`${id}-note`} className="spider-aside" dir="auto">
          {words('position.paste.note')}
        </p>
      </div>
    </Panel>
  );
}
