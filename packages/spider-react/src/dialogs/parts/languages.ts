/** Each is named in itself, for the player who cannot read the one on screen. */
export const LANGUAGE_NAMES = { vi: 'Tiếng Việt', en: 'English' };
