export const STORAGE_KEY = 'spider-solitaire';

// Merely naming `localStorage` throws where it is blocked.

export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(`${STORAGE_KEY}:${name}`);
  } catch {
    return null;
  }
}

/** Whether the game has been opened on this device. It writes its `settings` key when it first is. */
export function hasPlayed(): boolean {
  try {
    const names = Object.keys(localStorage).filter((key) => key.startsWith(`${STORAGE_KEY}:`));
    return names.some((name) => name !== `${STORAGE_KEY}:language`);
  } catch {
    return false;
  }
}

/** Returns whether it was stored. */
export function store(name: string, text: string): boolean {
  try {
    localStorage.setItem(`${STORAGE_KEY}:${name}`, text);
    return true;
  } catch {
    return false;
  }
}
