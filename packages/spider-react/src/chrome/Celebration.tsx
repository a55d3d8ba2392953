import { useEffect, useRef, type ReactNode } from 'react';
import { useInterface, useSurroundings } from '../component/context';
import { FLY_OFF_MS } from '../table/choreography';
import { isMotionOn } from '../table/motion';

function Stage(): ReactNode {
  const { controller } = useSurroundings();
  const stage = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const element = stage.current!;
    let show: { stop(): void } | undefined;
    let isOver = false;
    const end = (): void => {
      if (!isOver) controller.openDialog({ name: 'won' });
    };
    if (!isMotionOn()) return end();

    const loading = import('../celebration/celebrate').catch(() => null);
    const timer = setTimeout(async () => {
      const loaded = await loading;
      if (!loaded || isOver) return end();
      const suits = controller.ui.getState().game!.table.done.map((run) => run[0]!.suit);
      const cardWidth =
        element.parentElement!.querySelector<HTMLElement>('.spider-slot')!.offsetWidth;
      const started = loaded.celebrate(element, suits, cardWidth);
      show = started;
      started.finished.then(end, end);
    }, FLY_OFF_MS);
    return () => {
      isOver = true;
      clearTimeout(timer);
      show?.stop();
    };
  }, [controller]);

  return <div ref={stage} className="spider-stage" aria-hidden />;
}

/** Plays once the last run is home, and then opens the win screen. */
export function Celebration(): ReactNode {
  return useInterface(({ celebrating }) => celebrating) && <Stage />;
}
