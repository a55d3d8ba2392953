// A position as text: copying the one on the table, and playing a pasted one.
import {
  formatPosition,
  parseLink,
  parsePosition,
  type Game,
  type ReadError,
} from '@spider-solitaire/core';
import { MAX_POSITION_LENGTH } from '@spider-solitaire/core/internal';
import { useId, useRef, useState, type ReactNode } from 'react';
import type { Phrase } from '../../messages/language';
import { linkFault, panelKeyOr, panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { askCanWin } from '../coach/help';
import { useSpiderContext } from '../context';
import { Button, Group, Note } from '../panels/controls';
import { CopyButton, Feedback, type Report } from '../panels/Feedback';
import { giveFocus } from '../panels/focus';
import { Panel } from '../panels/Modal';
import { announceGame } from './game-name';

const EXAMPLE = '1: [4S 9S] KS QS\n2: JS TS 9S\n…\nstock: QS JS TS …\ndone: S S';

function faultWords({ code, line = 0, card = '' }: ReadError): Phrase {
  const key = panelKeyOr(`position.error.${code}`, 'position.error.other');
  const max: Phrase = ({ locale }) => MAX_POSITION_LENGTH.toLocaleString(locale);
  return panelText(key, { line, card, max });
}

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.setSelectionRange(end - lines.at(-1)!.length, end);
}

function PastePosition(): ReactNode {
  const { spider } = useSpiderContext();
  const { features } = spider;
  const words = useWords(panelText);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [fault, setFault] = useState<Report | null>(null);

  function withPasted(run: (pasted: Game) => void): void {
    const text = field.current!.value;
    const pasted = parsePosition(text);
    if (pasted.ok) return run(pasted.value);
    // An installed app has no address bar, so a link can reach it only here.
    const link = parseLink(text);
    if (link.ok) return link.value.win ? spider.openLink(text) : run(link.value.start);
    const isLink = !['no-link', 'too-large'].includes(link.error.code);
    setFault({
      text: isLink ? linkFault(link.error.code) : faultWords(pasted.error),
      isFault: true,
    });
    if (!isLink && pasted.error.line) selectLine(field.current!, pasted.error.line);
    giveFocus(field.current);
  }

  const play = (pasted: Game): void => announceGame(spider, spider.openGame(pasted));

  function solve(pasted: Game): void {
    const opened = spider.openGame(pasted);
    if (!opened) return;
    // A game begun from this text is resumed, but the question is about the text. Redo goes back.
    spider.undoTo(0);
    askCanWin({ ...spider, panels: [] }, opened);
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
      <Feedback id={`${id}-fault`} report={fault} />
      <div className="spider-buttons">
        {features.solver && features.undo && (
          <Button action="solve-position" onPress={() => withPasted(solve)}>
            {words('position.solve')}
          </Button>
        )}
        <Button action="play-position" isMain onPress={() => withPasted(play)}>
          {words('position.play')}
        </Button>
      </div>
      <Note id={`${id}-note`}>{words('position.paste.note')}</Note>
    </div>
  );
}

export function PositionPage(): ReactNode {
  const { spider, game } = useSpiderContext();
  const { features } = spider;
  const words = useWords(panelText);
  return (
    <Panel title={words('menu.position')} shape="form-sheet">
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
