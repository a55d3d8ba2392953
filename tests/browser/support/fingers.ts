import type { Page } from '@playwright/test';

export type Point = { x: number; y: number };

/** Real touch input, for any number of fingers. */
export async function fingersOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const down = new Map<number, Point>();
  const points = () => [...down].map(([id, point]) => ({ id, ...point }));
  const send = (type, touchPoints, timestamp?: number) =>
    devtools.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp });

  const fingers = {
    async press(point: Point, id = 0) {
      down.set(id, point);
      await send('touchStart', points());
    },
    async slide(to: Point, id = 0, steps = 4) {
      const from = down.get(id)!;
      for (let step = 1; step <= steps; step++) {
        const share = step / steps;
        down.set(id, { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
        await send('touchMove', points());
      }
    },
    async lift(id = 0) {
      const point = down.get(id)!;
      down.delete(id);
      await send('touchEnd', [{ id, ...point }]);
    },
    async cancel() {
      down.clear();
      await send('touchCancel', []);
    },
    async tap(point: Point) {
      await fingers.press(point);
      await fingers.lift();
    },
    /** Stamped 150 ms apart, however slowly the events arrive. */
    async doubleTap(point: Point) {
      const start = Date.now() / 1000;
      for (const [step, type] of ['touchStart', 'touchEnd', 'touchStart', 'touchEnd'].entries()) {
        await send(type, [{ id: 0, ...point }], start + step * 0.075);
      }
    },
    async drag(from: Point, to: Point) {
      await fingers.press(from);
      await fingers.slide(to);
      await fingers.lift();
    },
  };
  return fingers;
}
