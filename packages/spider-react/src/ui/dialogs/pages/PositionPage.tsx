// A position as text: copying the one on the table, and playing a pasted one.
import {
  formatPosition,
  parseLink,
  parsePosition,
  type Game,
  type ReadError,
} from '@spider-solitaire/core';
import { MAX_POSITION_LENGTH, stepCount } from '@spider-solitaire/core/internal';
import { useId, useRef, useState, type ReactNode } from 'react';
import { dialogKeyOr, dialogText } from '../../../messages/dialogs';
import type { Phrase } from '../../../messages/language';
import { linkFault } from '../../../messages/share';
import { useWords } from '../../../messages/use-words';
import { useSpiderContext } from '../../context';
import { Button, Group, Note } from '../controls';
import { CopyButton, Feedback, type Outcome } from '../Feedback';
import { giveFocus } from '../focus';
import { useOpenGame } from '../games';
import { Panel } from '../Modal';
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

function PastePosition(): ReactNode {
  const { session, commands, features } = useSpiderContext();
  const openGame = useOpenGame();
  const words = useWords(dialogText);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<Outcome | null>(null);

  function withPasted(run: (pasted: Game) => void): void {
    const text = field.current!.value;
    const pasted = parsePosition(text);
    if (pasted.ok) return run(pasted.value);
    // An installed app has no address bar, so a link can reach it only here.
    const link = parseLink(text);
    if (link.ok)
      return link.value.win ? commands.openDialog({ name: 'link', text }) : run(link.value.start);
    const isLink = !['no-link', 'too-large'].includes(link.error.code);
    setFault({
      text: isLink ? linkFault(link.error.code) : faultWords(pasted.error),
      isFault: true,
    });
    if (!isLink && pasted.error.line) selectLine(field.current!, pasted.error.line);
    giveFocus(field.current);
  }

  function askSolver(opened: Game): void {
    // A game begun from this text is resumed, but the question is about the text. Redo goes back.
    for (let steps = stepCount(opened); steps > 0; steps--) session.dispatch({ type: 'undo' });
    commands.ask('can-win');
  }

  return (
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
        {features.solver && features.undo && (
          <Button
            action="solve-position"
            onPress={() => withPasted((pasted) => openGame(pasted, askSolver))}
          >
            {words('position.solve')}
          </Button>
        )}
        <Button action="play-position" isMain onPress={() => withPasted(openGame)}>
          {words('position.play')}
        </Button>
      </div>
      <Note id={`${id}-note`}>{words('position.paste.note')}</Note>
    </div>
  );
}

export function PositionPage({ game, onBack }: PageProps): ReactNode {
  const { features } = useSpiderContext();
  const words = useWords(dialogText);
  return (
    <Panel title={words('menu.position')} shape="form-sheet" onBack={onBack}>
      {features.solver && (
        <Group title={words('position.this')} note={words('position.this.note')}>
          <CopyButton action="copy-position" icon="copy" text={() => formatPosition(game)}>
            {words('position.copy')}
          </CopyButton>
        </Group>
      )}
      {features.otherGames && <PastePosition />}
    </Panel>
  );
}
