import type { Message } from './language';

export const guideEn = {
  'guide.goal': 'The goal',
  'guide.goal.text':
    'Build a run of one suit from King down to Ace at the end of a column, and it flies to the top left. Clear all eight runs to win.',
  'guide.goal.picture': 'Thirteen spades, from King down to Ace',
  'guide.move': 'Moving a card',
  'guide.move.text':
    'Put a card on one that is a rank higher, in any suit: a 7 goes on an 8. Nothing goes on an Ace. Move the last card off a face-down card, and that one turns over.',
  'guide.move.picture': 'The 7 of hearts goes on the 8 of spades',
  'guide.run': 'Moving a run',
  'guide.run.text':
    'Cards move together only when they count down in a single suit. Take the whole run, or just its lower end.',
  'guide.run.picture':
    'The 9, 8 and 7 of spades move together. With a heart among them they do not',
  'guide.gap': 'Empty columns',
  'guide.gap.text':
    'Any card or run can go into an empty column. It is the only place a King can move to.',
  'guide.gap.picture': 'The King and Queen of hearts go into an empty column',
  'guide.deal': 'Dealing',
  'guide.deal.text':
    'The stock, at the top right, holds five deals of one card to each column. Fill every empty column first, unless fewer than ten cards are left on the table. A run that a deal completes flies off too.',
  'guide.deal.picture': 'The stock puts a new card on each column',
  'guide.advice': 'Three ways to win more',
  'guide.advice.1':
    'Keep to one suit when you can. A mixed pile has to be taken apart piece by piece.',
  'guide.advice.2':
    'Dig for the face-down cards. When a column empties, use it to sort your runs before you fill it.',
  'guide.advice.3':
    'Deal only as a last resort. The new cards land on all your work, so look for one more useful move first.',
  'guide.controls': 'Tap or drag',
  'guide.controls.text':
    'Drag a card where you want it, or tap it to send it to the best place. Its own suit comes first, then another suit, then an empty column. Tap it again to try the next place that is as good.',
  'guide.stuck': 'If you get stuck',
  'guide.stuck.text':
    'The game tells you when you reach a dead end. Undo as far as you like, even a deal. Hint sees only what you see, and says when only useless moves remain. The solver in the menu sees every card, so a win with its help is counted separately.',
  'guide.stuck.plain':
    'The game tells you when no move and no deal is left. You can then restart it from the menu, with the same cards.',
  'guide.coach': 'Learn as you play',
  'guide.coach.text':
    'A hint says what its move is for, and flags the goal of a longer plan. Press Hint again for another idea. After a game, Review shows how your chance to win went and which decisions cost most, judged only by the cards that you could see.',
  'guide.score': 'Scoring',
  'guide.score.text':
    'You start with 500. Each move, deal, undo or redo costs 1, and the score can go below zero. A finished run earns 100, which you give back if you undo it. Hints are free. The clock starts with your first move, and stops while the game is out of sight.',
  'guide.score.plain':
    'You start with 500. Each move or deal costs 1, and the score can go below zero. A finished run earns 100. The clock starts with your first move, and stops while the game is out of sight.',
  'guide.keys': 'Keys',

  'keys.cursor': 'Choose a card',
  'keys.column': 'Jump to a column',
  'keys.lift': 'Lift, then place. Twice sends it to the best place',
  'keys.putBack': 'Put back',
  'keys.deal': 'Deal',
  'keys.undo': 'Undo',
  'keys.redo': 'Redo',
  'keys.hint': 'Hint',
  'keys.fan': 'Fan out a crowded column',
} satisfies Record<string, Message>;
