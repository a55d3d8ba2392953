import { parsePosition } from '@spider-solitaire/react/core';
import { useState, type FormEvent, type ReactNode } from 'react';
import { StoryGame, type StoryArgs } from './StoryGame';

/** A mistake in the text is named, and leaves the game on the table as it is. */
export function PastePosition({ position, ...args }: StoryArgs): ReactNode {
  const [pasted, setPasted] = useState({ position, times: 0 });
  const [fault, setFault] = useState('');

  function play(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    const text = String(new FormData(event.currentTarget).get('position'));
    const parsed = parsePosition(text);
    setFault(parsed.ok ? '' : parsed.error.message);
    if (parsed.ok) setPasted({ position: text, times: pasted.times + 1 });
  }

  return (
    <div className="stage-parts">
      <form className="stage-bar" lang="en" onSubmit={play}>
        <label>
          Position text: a column a line, face-down cards in brackets
          <textarea name="position" rows={6} spellCheck={false} defaultValue={position} />
        </label>
        <button>Play this position</button>
        {fault && (
          <p className="stage-fault" role="alert">
            {fault}
          </p>
        )}
      </form>
      <StoryGame key={pasted.times} {...args} position={pasted.position} />
    </div>
  );
}
