import { useEffect, useRef, type ReactNode } from 'react';
import { useInterface, useKept, useSurroundings } from '../component/context';
import { useBoundary } from '../component/use-boundary';
import { useClientEffect } from '../component/use-client-effect';
import type { Notice, Offer } from '../control/interface-state';
import { standingNotice } from '../control/standing-notice';
import { createPaintQueue } from '../table/after-paint';
import { focusTable } from '../table/focus-table';

const FADES_AFTER_MS = 4500;

function useNotice(): Notice | null {
  const { controller } = useSurroundings();
  const passing = useInterface(({ notice }) => notice);
  const standing = useInterface((ui) => ui.standing);
  const trouble = useKept((kept) => kept.trouble);
  useEffect(() => {
    if (!passing || passing.stays || passing.offers) return;
    const timer = setTimeout(() => controller.ui.set({ notice: null }), FADES_AFTER_MS);
    return () => clearTimeout(timer);
  }, [controller, passing]);
  return passing ?? standingNotice(controller, standing, trouble);
}

/** Changes on every move, so it is written directly and renders nothing. */
function Narration(): ReactNode {
  const { controller, language } = useSurroundings();
  const element = useRef<HTMLSpanElement>(null);
  const onError = useBoundary();
  useClientEffect(() => {
    const text = element.current!.appendChild(document.createTextNode(''));
    const afterPaint = createPaintQueue(onError);
    let { narration: last } = controller.ui.getState();
    const unsubscribe = controller.ui.subscribe(() => {
      const { narration } = controller.ui.getState();
      if (narration === last) return;
      last = narration;
      afterPaint.add(() => {
        const words = narration?.(language) ?? '';
        // The same words twice running would be read once.
        text.data = words === text.data ? `${words}\u00a0` : words;
      });
    });
    return () => {
      unsubscribe();
      afterPaint.flush();
      text.remove();
    };
  }, [controller, language, onError]);
  return <span ref={element} className="spider-unseen" />;
}

function Offers({ offers }: { offers: readonly Offer[] }): ReactNode {
  const { language } = useSurroundings();
  const row = useRef<HTMLDivElement>(null);
  // Focus goes back to the table when its button goes, or the keys would stop working.
  useClientEffect(() => {
    const element = row.current!;
    return () => {
      if (element.matches(':focus-within')) focusTable(element);
    };
  }, []);
  return (
    <div ref={row} className="spider-offers">
      {offers.map(({ action, label, run }, place) => (
        <button
          key={place}
          type="button"
          className="spider-button"
          data-action={action}
          onClick={run}
        >
          {label(language)}
        </button>
      ))}
    </div>
  );
}

/** The one status region, and the buttons that go with what it says. */
export function Notices(): ReactNode {
  const { language } = useSurroundings();
  const notice = useNotice();
  return (
    <div className="spider-notices">
      <div className={notice ? 'spider-notice' : undefined}>
        <div role="status" aria-live="polite" aria-atomic="false">
          <Narration />
          {notice && (
            <span className="spider-notice-text" dir="auto">
              {notice.text(language)}
            </span>
          )}
        </div>
        {notice?.offers && <Offers key={notice.offers.length} offers={notice.offers} />}
      </div>
    </div>
  );
}
