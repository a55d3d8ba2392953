// Measurements that are made in the same way on the game and on the control page.

/** About as long as a finger stays down. */
const PRESS_MS = 80;

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function probe(page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable', { timeDomain: 'threadTicks' });

  /** Chromium throttles by spinning a core, so only the page being measured is throttled. */
  async function throttled(work) {
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 4 });
    await page.waitForTimeout(50);
    const result = await work();
    await devtools.send('Emulation.setCPUThrottlingRate', { rate: 1 });
    return result;
  }

  // From the moment of the release to the end of the main thread's work on the next frame.
  await page.evaluate(() => {
    window.paints = [];
    const onRelease = ({ timeStamp }) =>
      requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => window.paints.push(performance.now() - timeStamp);
        port2.postMessage(null);
      });
    addEventListener('pointerup', onRelease, true);
  });

  async function busyMs(work) {
    const read = async () => {
      const { metrics } = await devtools.send('Performance.getMetrics');
      return metrics.find(({ name }) => name === 'TaskDuration').value * 1000;
    };
    return throttled(async () => {
      const before = await read();
      await work();
      return (await read()) - before;
    });
  }

  async function releaseToPaintMs(release) {
    await throttled(async () => {
      // Unevenly, so that releases fall anywhere in a frame.
      await page.waitForTimeout(Math.random() * 17);
      await release();
      await page.waitForTimeout(150);
    });
    await page.waitForTimeout(300);
    return page.evaluate(() => window.paints.at(-1));
  }

  return {
    async tapMs({ x, y }) {
      await page.mouse.move(x, y);
      return releaseToPaintMs(() => page.mouse.click(x, y, { delay: PRESS_MS }));
    },

    async dropMs(from, to) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      await page.mouse.move(to.x, to.y, { steps: 3 });
      await page.waitForTimeout(100);
      return releaseToPaintMs(() => page.mouse.up());
    },

    /** The mean over a drag of `moves` moves, one a frame, which ends where it began. */
    async dragMoveMs({ x, y }, moves = 120) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + 20, y + 20, { steps: 4 });
      await page.waitForTimeout(200);
      const total = await busyMs(async () => {
        for (let move = 1; move <= moves; move++) {
          const turn = (Math.PI * move) / moves;
          await page.mouse.move(x + 400 * Math.sin(turn), y + 20 + 80 * Math.sin(2 * turn));
        }
      });
      await page.mouse.up();
      await page.waitForTimeout(400);
      return total / moves;
    },

    async idleMsPerSecond(seconds = 6) {
      return (
        (await busyMs(() => new Promise((done) => setTimeout(done, seconds * 1000)))) / seconds
      );
    },
  };
}
