/** What the player chooses in the menu. */
export interface Settings {
  theme: 'auto' | 'light' | 'dark';
  table: 'green' | 'blue' | 'wine' | 'slate';
  back: 'red' | 'blue' | 'black';
  fourColours: boolean;
  sound: boolean;
  leftHanded: boolean;
  /** A tap chooses a card, and a second tap its place. */
  twoTaps: boolean;
  shortcuts: boolean;
  clock: boolean;
  /** New games are drawn from all deals, not only from those proved winnable. */
  anyDeal: boolean;
  largePrint: boolean;
  /** Shades the cards that cannot move, and joins up each same-suit run. */
  showRuns: boolean;
  /** How fast the cards move. */
  speed: 'slow' | 'normal' | 'fast' | 'off';
}

export const DEFAULT_SETTINGS: Settings = {
  theme: 'auto',
  table: 'green',
  back: 'red',
  fourColours: false,
  sound: false,
  leftHanded: false,
  twoTaps: false,
  shortcuts: true,
  clock: true,
  anyDeal: false,
  largePrint: false,
  showRuns: true,
  speed: 'normal',
};
