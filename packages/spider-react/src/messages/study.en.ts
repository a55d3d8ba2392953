import type { Message } from './language';

export const studyEn = {
  'study.title': 'Study this game',
  'timeline.title': 'Timeline',
  'timeline.start': 'Start',
  'timeline.choose': 'Choose a deal, or slide to any move. Looking costs nothing.',
  'timeline.cost': {
    one: 'Going back here takes {count} undo, and costs {count} point.',
    other: 'Going back here takes {count} undos, and costs {count} points.',
  },
  'timeline.goBack': 'Go back to here',
  'unseen.title': 'Unseen cards',
  'unseen.count': '{count} face down or in the stock',
  'unseen.all': 'All',
  'practice.won': 'A practice game stays out of the records.',
  'games.review.label': 'Review {game}',
} satisfies Record<string, Message>;
