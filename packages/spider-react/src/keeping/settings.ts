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
};
