import type { Words } from './words.ts';

export const en: Words = {
  ownName: 'English',
  tagline: 'Every game can be won.\nCan you find the way?',
  play: 'Play',
  daily: 'Daily challenge',
  promises: 'Free · No ads · Works offline',
  howToPlay: 'How to play',
  goal: 'Sort 104 cards into eight runs, each from King down to Ace in one suit. Learn with 1 suit, then take on 2 and 4.',
  steps: {
    move: [
      'Build down',
      'Put a card on one that is a single rank higher, of any suit. An empty column takes anything.',
    ],
    run: [
      'One suit moves as one',
      'Cards that run down in the same suit travel together. A face-down card turns over when you move the card on it away.',
    ],
    deal: [
      'Stuck? Deal',
      'The stock deals five times, one card onto every column. Fill any empty column first.',
    ],
    finish: [
      'King to Ace',
      'All thirteen cards of a suit, in order, fly off to the top left. Send off eight runs and you win.',
    ],
  },
  advice: {
    heading: 'Three tips',
    points: [
      'Match suits when you can, because a mixed run is hard to shift.',
      'Dig for the hidden cards. Borrow an empty column to tidy your runs before you fill it.',
      'Deal only as a last resort: the new cards land on everything you have built.',
    ],
  },
  controls: {
    heading: 'Controls',
    rows: [
      ['Tap or click', 'The card finds its best place'],
      ['Drag', 'You choose the column'],
      ['D', 'Deal'],
      ['U', 'Undo'],
      ['H', 'Hint'],
    ],
  },
  score: [
    'Scoring',
    'You start with 500 points. Each move costs 1, and so does a deal or an undo. Each finished run earns 100. Hints are free.',
  ],
  developers: 'Want this game on your own React site?',
  storybook: 'Open the Storybook',
  needsScript: 'Turn on JavaScript to play.',
  loading: 'Loading the game…',
  loadFailed: 'The game did not load. Check your connection and try again.',
  oldBrowser: 'This browser is too old for the game. Update it, or open this page in another.',
  tryAgain: 'Try again',
};
