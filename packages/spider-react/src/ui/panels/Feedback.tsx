// Saying what came of a press, and copying text.
import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { windowOf } from '../../board/listen';
import { flag } from '../../cards/Card';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { giveFocus, reveal } from './focus';
import { ICONS } from './icons';

export interface Report {
  text: Phrase;
  isFault?: boolean;
  /** It is neither a success nor known to be a fault. */
  isNeutral?: boolean;
  /** Text that the clipboard would not take, for the player to copy by hand. */
  uncopied?: string;
}

/** A way for text to leave the page. Null if there is nothing to say. `inside` is any element of the game. */
export type Send = (inside: Element, text: string) => Promise<Report | null>;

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
          <p role={report.isFault ? 'alert' : undefined} data-neutral={flag(report.isNeutral)}>
            {!report.isNeutral && <Icon path={report.isFault ? ICONS.alert : ICONS.check} />}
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
export async function copy(
  inside: Element,
  text: string,
  done = panelText('copy.done'),
): Promise<Report> {
  try {
    await windowOf(inside).navigator.clipboard.writeText(text);
    return { text: done };
  } catch {
    // Plain HTTP has no clipboard, and a frame may be denied it.
    return { text: panelText('copy.refused'), isFault: true, uncopied: text };
  }
}

/** Chromium reports a share that has failed as one that the player has closed, so both get `text`. */
export function notShared(error: unknown, text: Phrase): Report {
  return (error as Error).name === 'AbortError'
    ? { text, isNeutral: true }
    : { text, isFault: true };
}
