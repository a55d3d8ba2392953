import type { Message } from './language';

export const replayEn = {
  'replay.slider': 'Place in the game',
  'replay.step': 'Move {step} of {last}',
  'replay.deal': 'Deal {count}',
  'replay.previous': 'One move back',
  'replay.next': 'One move on',
  'replay.play': 'Play',
  'replay.pause': 'Pause',
} satisfies Record<string, Message>;
