export interface OnDemand<Part> {
  /** Rejects if the code does not load, and tries again the next time. */
  get(): Promise<Part>;
  /** Disposes of the part. One that is still loading is never made. */
  release(): void;
}

/** A part of the game whose code loads on first use. `load` resolves to what makes it. */
export function onDemand<Part extends { close(): void }>(
  load: () => Promise<() => Part>,
): OnDemand<Part> {
  let part: Part | undefined;
  let releases = 0;
  return {
    async get() {
      if (part) return part;
      const releasesBefore = releases;
      const make = await load();
      if (releases !== releasesBefore) throw new DOMException('The game was closed', 'AbortError');
      return (part ??= make());
    },
    release() {
      releases++;
      part?.close();
      part = undefined;
    },
  };
}
