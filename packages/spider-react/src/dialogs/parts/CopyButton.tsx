import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { giveFocus, reveal } from '../shell/focus';
import { Button } from './Button';
import { Feedback, type Outcome } from './Feedback';
import type { IconName } from './icons';

interface CopyProps {
  action: string;
  look?: 'row';
  icon: IconName;
  /** Undefined if there turns out to be nothing to copy. */
  text(): string | undefined;
  children: ReactNode;
}

interface Attempt extends Outcome {
  /** What the clipboard would not take. */
  refused?: string;
}

async function copy(text: string | undefined): Promise<Attempt> {
  if (!text) return { text: dialogText('copy.nothing'), isFault: true };
  try {
    await navigator.clipboard.writeText(text);
    return { text: dialogText('copy.done') };
  } catch {
    // Plain HTTP has no clipboard, and a frame may be denied it.
    return { text: dialogText('copy.refused'), isFault: true, refused: text };
  }
}

export function CopyButton({ text, children, ...button }: CopyProps): ReactNode {
  const words = useWords(dialogText);
  const [attempt, setAttempt] = useState<Attempt | null>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    if (!field.current) return;
    giveFocus(field.current);
    field.current.setSelectionRange(0, field.current.value.length);
    reveal(field.current);
  }, [attempt]);

  return (
    <div className="spider-copy">
      <Button {...button} onPress={() => void copy(text()).then(setAttempt)}>
        {children}
      </Button>
      <Feedback outcome={attempt} />
      {attempt?.refused && (
        <textarea
          ref={field}
          className="spider-input"
          aria-label={words('copy.text')}
          rows={attempt.refused.includes('\n') ? 5 : 2}
          value={attempt.refused}
          readOnly
        />
      )}
    </div>
  );
}
