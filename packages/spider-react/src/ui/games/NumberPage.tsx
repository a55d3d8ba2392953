import { newGame, parseDealNumber, view } from '@spider-solitaire/core';
import { MAX_DEAL } from '@spider-solitaire/core/internal';
import { useId, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import type { Phrase } from '../../messages/language';
import { panelKeyOr, panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Button, LevelChoice, Note } from '../panels/controls';
import { Feedback, type Report } from '../panels/Feedback';
import { giveFocus } from '../panels/focus';
import { Panel } from '../panels/Modal';
import { announceGame } from './game-name';

const max: Phrase = ({ locale }) => MAX_DEAL.toLocaleString(locale, { numberingSystem: 'latn' });

export function NumberPage(): ReactNode {
  const { spider, game } = useSpiderContext();
  const words = useWords(panelText);
  const id = useId();
  const field = useRef<HTMLInputElement>(null);
  const [suits, setSuits] = useState(view(game).suits);
  const [fault, setFault] = useState<Report | null>(null);

  function play(): void {
    const deal = parseDealNumber(field.current!.value);
    if (deal.ok) return announceGame(spider, spider.openGame(newGame({ suits, deal: deal.value })));
    const key = panelKeyOr(`number.error.${deal.error.code}`, 'number.error.not-a-number');
    setFault({ text: panelText(key, { max }), isFault: true });
    giveFocus(field.current);
  }

  // Not a <form>, which could not be nested in one of the host's.
  function playOnEnter(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.nativeEvent.isComposing) return;
    event.preventDefault();
    if (!event.repeat) play();
  }

  return (
    <Panel title={words('menu.by-number')} shape="form-sheet" startOn=".spider-input">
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
        <Feedback id={`${id}-fault`} report={fault} />
        <Note id={`${id}-note`}>{words('number.note', { max })}</Note>
      </div>
      <LevelChoice value={suits} onChoose={setSuits} />
      <Button action="play-number" isMain onPress={play}>
        {words('number.play')}
      </Button>
    </Panel>
  );
}
