import type { Message } from './language';

export const dialogsEn = {
  'dialog.close': 'Close',
  'dialog.back': 'Back to the menu',
  'game.deal': 'Deal #{deal}',
  'game.position': 'Custom position',
  'game.helped': 'Helped',

  'menu.redo': 'Redo',
  'menu.solver': 'Ask the solver',
  'menu.solver.note': 'These see the hidden cards, so they mark the game as helped.',
  'menu.canWin': 'Can I still win?',
  'menu.show': 'Show me',

  'levels.title': 'Difficulty',
  'levels.note': 'Each level keeps its own game, so you lose nothing by switching.',
  'levels.about.1': 'Easy. All spades.',
  'levels.about.2': 'Medium. Spades and hearts.',
  'levels.about.4': 'Hard. Every move counts.',
  'levels.underWay': 'In progress',

  'confirm.newGame': 'Start a new game?',
  'confirm.newGame.cost': 'You will give up the game in progress.',
  'confirm.restart': 'Restart this game?',
  'confirm.restart.cost': 'The same cards are laid out again, and your moves so far are cleared.',
  'confirm.cancel': 'Keep playing',

  'win.record': 'New best',
  'win.tally': 'Wins at {level}: {wins} · Streak: {streak}',
  'win.helped': 'The solver helped, so this win is counted apart and sets no record.',
  'win.unranked': 'A custom position stays out of the records.',

  'records.wins': 'Wins',
  'records.bestScore': 'Best score',
  'records.fastest': 'Fastest',
} satisfies Record<string, Message>;
