// What a game has left running on its page.

/** Keeps, in `window.alive`, everything that the scripts in `folder` start and have not ended. */
export function trackResources(folder: string) {
  const alive = (window.alive = new Map());
  const isOurs = () => new Error().stack!.includes(folder);
  const wrap = (owner, name, around) => {
    const original = owner[name];
    owner[name] = function (...args) {
      return around.call(this, (...given) => original.apply(this, given), ...args);
    };
  };

  for (const [start, stop] of [
    ['setTimeout', 'clearTimeout'],
    ['setInterval', 'clearInterval'],
    ['requestAnimationFrame', 'cancelAnimationFrame'],
  ]) {
    wrap(window, start, (call, run, ...rest) => {
      const id = call(
        (...args) => {
          if (start !== 'setInterval') alive.delete(start + id);
          run(...args);
        },
        ...rest,
      );
      if (isOurs()) alive.set(start + id, `${start} ${rest[0]}`);
      return id;
    });
    wrap(window, stop, (call, id) => call(id, alive.delete(start + id)));
  }

  for (const [kind, start, stop] of [
    [ResizeObserver, 'observe', 'disconnect'],
    [IntersectionObserver, 'observe', 'disconnect'],
    [MutationObserver, 'observe', 'disconnect'],
    [Worker, 'postMessage', 'terminate'],
    [AudioContext, 'resume', 'close'],
  ]) {
    wrap(kind.prototype, start, function (call, ...args) {
      if (isOurs()) alive.set(this, kind.name);
      return call(...args);
    });
    wrap(kind.prototype, stop, function (call) {
      alive.delete(this);
      return call();
    });
  }
}

export async function pageListeners(page) {
  const devtools = await page.context().newCDPSession(page);
  const found = [];
  for (const expression of ['window', 'document', 'document.documentElement', 'document.body']) {
    const { result } = await devtools.send('Runtime.evaluate', { expression });
    const { listeners } = await devtools.send('DOMDebugger.getEventListeners', result);
    found.push(...listeners.map(({ type }) => `${expression} ${type}`));
  }
  return found.sort();
}

export const alive = (page) => page.evaluate(() => [...window.alive.values()]);
