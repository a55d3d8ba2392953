/** What the player can use. A false one is gone from buttons, menus, notices and keys alike. */
export interface SpiderFeatures {
  /** Hints, the review, puzzles, the coach's game, the unseen cards, and being told of a dead end. */
  hint?: boolean;
  /** "Can I still win?", watching a game before winning, "Finish for me" and the text of a position. */
  solver?: boolean;
  /** Undo, redo, the timeline and going back to a winnable position. */
  undo?: boolean;
  /** Every way to leave this deal: levels, new games, numbers, positions, practice, My games and backups. */
  otherGames?: boolean;
  /** The row of buttons, and with it the menu. */
  toolbar?: boolean;
  /** Score, moves and time. */
  stats?: boolean;
  /** The celebration and its dialog. */
  winDialog?: boolean;
}

export const ALL_FEATURES: Required<SpiderFeatures> = {
  hint: true,
  solver: true,
  undo: true,
  otherGames: true,
  toolbar: true,
  stats: true,
  winDialog: true,
};
