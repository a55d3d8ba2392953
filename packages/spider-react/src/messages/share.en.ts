import type { Message } from './language';

export const shareEn = {
  'share.button': 'Share',
  'share.win': 'Share this win',
  'share.win.note': 'Challenge a friend to beat your score',
  'share.position': 'Send this position',
  'share.position.note': 'A link to the table as it stands now',
  'share.text.score': 'I won Spider Solitaire with a score of {score} ({game}). Can you beat it?',
  'share.text.helped':
    'With some help, I won Spider Solitaire with a score of {score} ({game}). Can you beat it?',
  'share.text.win': 'I won this game of Spider Solitaire ({game}). Can you?',
  'share.text.position': 'Can you win Spider Solitaire from this position?',
  'share.copied': 'Link copied. Paste it into a message.',
  'share.tooLong': 'This game has too many moves to fit in a link.',

  'challenge.title': 'You have been challenged',
  'challenge.menu': 'Your friend’s challenge',
  'challenge.target': 'Score to beat',
  'challenge.best': 'Your best',
  'challenge.moves': 'Their moves',
  'challenge.about':
    'The sender won with these same cards. Win in fewer moves, and you beat their score.',
  'challenge.about.plain': 'The sender won with these same cards. Now it is your turn.',
  'challenge.theirHelp': 'Their win was assisted.',
  'challenge.play': 'Play',
  'challenge.continue': 'Keep playing',
  'challenge.watch': 'Watch their game',
  'challenge.watch.short': 'Watch',
  'challenge.watch.question': 'Watch before you win?',
  'challenge.watch.cost':
    'You will see the hidden cards and a way to win, so your wins of this deal will count as assisted.',
  'challenge.watch.yes': 'Watch',
  'challenge.watch.no': 'Not yet',
  'challenge.theirGame': 'Their game',
  'challenge.ahead': 'You beat their {score} by {count}!',
  'challenge.level': 'A tie: they scored {score} too.',
  'challenge.behind': {
    one: '{count} point short of their {score}.',
    other: '{count} points short of their {score}.',
  },

  'link.title': 'This link cannot be opened',
  'link.safe': 'The game on the table is your own, not the one that was sent.',
  'link.error.no-link': 'It holds no game, or it was cut short. Ask for the link again.',
  'link.error.cut-short':
    'It was cut short, as chat apps do to long links. Copy the whole of it, or ask for it again.',
  'link.error.damaged': 'Part of it was changed on the way. Ask for the link again.',
  'link.error.impossible':
    'The game in it could not have been played, so it must have been edited.',
  'link.error.newer-version':
    'It was made by a newer version of the game. Reload the page while online, and open it again.',
  'link.error.too-large': 'It is too long to be a link to a game.',
} satisfies Record<string, Message>;
