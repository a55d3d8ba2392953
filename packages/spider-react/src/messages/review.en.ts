import type { Message } from './language';

export const reviewEn = {
  'review.running': 'Going through your moves…',
  'review.stopped': 'Stopped before the end.',
  'review.failed': 'The review stopped with an error.',
  'review.cancel': 'Cancel',
  'review.again': 'Start again',
  'review.found.some': {
    one: 'One decision cost you most.',
    other: 'These {count} decisions cost you most.',
  },
  'review.found.none': 'No single decision cost you much.',
  'review.found.none.won': 'No decision cost you much. Well played!',
  'review.graph': 'Chance to win',
  'review.chance': 'Chance to win: {chance}%',
  'review.method':
    'The chance is an estimate of how often hints would win from there. It uses only the cards that you could see at the time.',
  'review.mistakes': 'Decisions',
  'review.atStart': 'At the start',
  'review.after': 'After move {step}',
  'review.at': 'Move {step}',
  'review.loss': 'Chance −{change}%',
  'review.gain': 'Chance +{change}%',
  'review.better': 'Better',
  'review.played': 'You played',
  'review.inLine': '{line}: step {step} of {count}',
  'review.more': '+{count} more',
  'review.luck': 'Luck',
  'review.tryAgain': 'Try again from here',

  'why.dead-end': 'This led into a dead end, while there was still a way on.',
  'why.missed-run': 'You could have finished a run of {suit}.',
  'why.dealt-early': 'You dealt with a card still to turn.',
  'why.king-in-empty-column':
    'The {card} took an empty column. A King can’t move on to any card, so it tends to stay.',
  'why.spent-empty-column': 'This left you with no empty column, when you could have kept one.',
  'why.missed-empty-column': 'You could have emptied a column.',
  'why.broke-run': 'This took the {card} off its own suit, so those cards no longer move together.',
  'why.off-suit': 'The {card} went on another suit, when it could have joined its own.',
  'why.buried-card': 'This buried the {card} under another suit before you had moved it.',
  'why.missed-join': 'The {card} could have joined its own suit. Cards in suit move together.',
  'why.longer-column':
    'You could have turned a card in a column with fewer face down, which is sooner empty.',
  'why.less-order': 'You could have put more cards in order before the next ones showed.',
  'why.fewer-places': 'You could have left more ranks free for the new card to go on.',
  'why.weaker': 'No simple rule explains this one. Compare the two lines.',

  'luck.bad.deal': 'Bad luck: this deal was worse than average.',
  'luck.bad.card': 'Bad luck: {card} turned up, which helped less than an average card.',
  'luck.good.deal': 'Good luck: this deal was better than average.',
  'luck.good.card': 'Good luck: {card} turned up, which helped more than an average card.',

  'hindsight.title': 'With hindsight',
  'hindsight.free': 'The solver sees the hidden cards, which you could not.',
  'hindsight.cost': 'The solver sees the hidden cards, so asking marks this game as assisted.',
  'hindsight.ask': 'Find the last winnable position',
  'hindsight.show': 'Show that position',
  'hindsight.last':
    'Seeing every card, the solver can still win after move {step}. It found no win after that.',
  'hindsight.start':
    'Seeing every card, the solver can win from the start. It found no win after your first move.',
  'hindsight.still': 'Seeing every card, the solver can still win from where you stopped.',
  'hindsight.none': 'The solver found no win from any point of this game.',
} satisfies Record<string, Message>;
