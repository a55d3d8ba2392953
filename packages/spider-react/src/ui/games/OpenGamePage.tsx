// One field for a game's number, a link or a position. An installed app has no address bar for links.
import { newGame, view, type Game, type Suits } from '@spider-solitaire/core';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { askCanWin } from '../coach/help';
import { useSpiderContext } from '../context';
import { Button, LevelChoice, Note } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { giveFocus } from '../panels/focus';
import { Panel } from '../panels/Modal';
import { announceGame } from './game-name';
import { MAX_DEAL_WORDS, readTypedGame, type TypedGame } from './read-typed-game';

/** While somebody types a position by hand, Enter begins its next line. */
const POSITION_LINE = /^\s*(\d+|stock|done)\s*:/im;

function selectLine(field: HTMLTextAreaElement, line: number): void {
  const lines = field.value.split('\n', line);
  const end = lines.join('\n').length;
  field.setSelectionRange(end - lines.at(-1)!.length, end);
}

export function OpenGamePage(): ReactNode {
  const { spider, game, host } = useSpiderContext();
  const { features } = spider;
  const words = useWords(panelText);
  const id = useId();
  const field = useRef<HTMLTextAreaElement>(null);
  const [typed, setTyped] = useState<TypedGame>();
  const [suits, setSuits] = useState<Suits>(view(game).suits);
  const [fault, setFault] = useState<Report | null>(null);

  function onChange(): void {
    const read = readTypedGame(field.current!.value, host);
    setTyped(read);
    setFault(null);
    if (read.kind === 'number' && read.suits) setSuits(read.suits);
  }

  function play(): void {
    const text = field.current!.value;
    const read = readTypedGame(text, host);
    if (read.kind === 'win') return spider.openLink(text);
    if (read.kind !== 'fault') {
      const cards = read.kind === 'number' ? newGame({ suits, deal: read.deal }) : read.game;
      return announceGame(spider, spider.openGame(cards));
    }
    setFault({ text: read.text, isFault: true });
    if (read.line) selectLine(field.current!, read.line);
    giveFocus(field.current);
  }

  function solve(position: Game): void {
    const opened = spider.openGame(position);
    if (!opened) return;
    // A game begun from this text is resumed, but the question is about the text. Redo goes back.
    spider.undoTo(0);
    askCanWin({ ...spider, panels: [] }, opened);
  }

  // Not a <form>, which could not be nested in one of the host's.
  function playOnEnter(event: KeyboardEvent): void {
    const isNewLine = event.shiftKey || POSITION_LINE.test(field.current!.value);
    if (event.key !== 'Enter' || event.nativeEvent.isComposing || isNewLine) return;
    event.preventDefault();
    if (!event.repeat) play();
  }

  const kind = typed?.kind === 'position' || typed?.kind === 'win' ? typed.kind : undefined;
  return (
    <Panel title={words('open.title')} shape="form-sheet" startOn=".spider-input">
      <div className="spider-group">
        <label className="spider-label" htmlFor={id} dir="auto">
          {words('open.label')}
        </label>
        <textarea
          ref={field}
          id={id}
          className="spider-input"
          rows={kind ? 5 : 2}
          placeholder="1234"
          enterKeyHint="go"
          spellCheck={false}
          autoCapitalize="off"
          autoCorrect="off"
          aria-invalid={Boolean(fault)}
          aria-describedby={`${id}-fault ${id}-note`}
          onChange={onChange}
          onKeyDown={playOnEnter}
        />
        <Feedback id={`${id}-fault`} report={fault} />
        <Note id={`${id}-note`}>
          {words(kind ? `open.note.${kind}` : 'number.note', { max: MAX_DEAL_WORDS })}
        </Note>
      </div>
      {!kind && <LevelChoice value={suits} onChoose={setSuits} />}
      <div className="spider-buttons">
        {typed?.kind === 'position' && features.solver && features.undo && (
          <Button action="solve-position" onPress={() => solve(typed.game)}>
            {words('position.solve')}
          </Button>
        )}
        <Button action="play-game" isMain onPress={play}>
          {words('number.play')}
        </Button>
      </div>
    </Panel>
  );
}
