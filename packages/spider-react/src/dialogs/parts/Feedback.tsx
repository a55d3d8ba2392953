import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { Icon } from '../../chrome/Icon';
import { useSurroundings } from '../../component/context';
import type { Phrase } from '../../messages/language';
import { reveal } from '../shell/focus';
import { ICONS } from './icons';

/** What came of a press. */
export interface Outcome {
  text: Phrase;
  isFault?: boolean;
}

/** Its live region is there before it has anything to say, or screen readers would miss it. */
export function Feedback({ id, outcome }: { id?: string; outcome: Outcome | null }): ReactNode {
  const { language } = useSurroundings();
  const region = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (outcome) reveal(region.current!);
  }, [outcome]);
  return (
    <div ref={region} id={id} className="spider-feedback" aria-live="polite">
      {outcome && (
        <p role={outcome.isFault ? 'alert' : undefined}>
          <Icon path={outcome.isFault ? ICONS.alert : ICONS.check} />
          <span dir="auto">{outcome.text(language)}</span>
        </p>
      )}
    </div>
  );
}
