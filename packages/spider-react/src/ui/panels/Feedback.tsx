// Saying what came of a press, and the button that copies text.
import { useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { windowOf } from '../../board/listen';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { Button, type ButtonProps } from './controls';
import { giveFocus, reveal } from './focus';
import { ICONS } from './icons';

export interface Report {
  text: Phrase;
  isFault?: boolean;
  /** Text that the clipboard would not take, for the player to copy by hand. */
  uncopied?: string;
}

/** Its live region is there before it has anything to say, or screen readers would miss it. */
export function Feedback({ id, report }: { id?: string; report: Report | null }): ReactNode {
  const language = useLanguage();
  const words = useWords(panelText);
  const region = useRef<HTMLDivElement>(null);
  const field = useRef<HTMLTextAreaElement>(null);
  useLayoutEffect(() => {
    giveFocus(field.current);
    field.current?.setSelectionRange(0, field.current.value.length);
    if (report) reveal(field.current ?? region.current!);
  }, [report]);
  return (
    <>
      <div ref={region} id={id} className="spider-feedback" aria-live="polite">
        {report && (
          <p role={report.isFault ? 'alert' : undefined}>
            <Icon path={report.isFault ? ICONS.alert : ICONS.check} />
            <span dir="auto">{report.text(language)}</span>
          </p>
        )}
      </div>
      {report?.uncopied && (
        <textarea
          ref={field}
          className="spider-input"
          aria-label={words('copy.text')}
          rows={report.uncopied.includes('\n') ? 5 : 2}
          value={report.uncopied}
          readOnly
        />
      )}
    </>
  );
}

/** Only the window that has the focus may write to the clipboard, so it takes an element of it. */
export async function copy(inside: Element, text: string): Promise<Report> {
  try {
    await windowOf(inside).navigator.clipboard.writeText(text);
    return { text: panelText('copy.done') };
  } catch {
    // Plain HTTP has no clipboard, and a frame may be denied it.
    return { text: panelText('copy.refused'), isFault: true, uncopied: text };
  }
}

interface CopyProps extends Omit<ButtonProps, 'onPress'> {
  /** Undefined if there turns out to be nothing to copy. */
  text(inside: Element): string | undefined;
}

export function CopyButton({ text, ...button }: CopyProps): ReactNode {
  const box = useRef<HTMLDivElement>(null);
  const [report, setReport] = useState<Report | null>(null);

  function onPress(): void {
    const copied = text(box.current!);
    if (copied) void copy(box.current!, copied).then(setReport);
    else setReport({ text: panelText('copy.nothing'), isFault: true });
  }

  return (
    <div ref={box} className="spider-copy">
      <Button {...button} onPress={onPress} />
      <Feedback report={report} />
    </div>
  );
}
