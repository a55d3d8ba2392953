import { phrasebook } from './language';

const en = {
  'replay.slider': 'Place in the game',
  'replay.step': 'Move {step} of {last}',
  'replay.deal': 'Deal {count}',
  'replay.previous': 'One move back',
  'replay.next': 'One move on',
  'replay.play': 'Play',
  'replay.pause': 'Pause',
};

export type ReplayKey = keyof typeof en;

const vi: Record<ReplayKey, string> = {
  'replay.slider': 'Thời điểm trong ván',
  'replay.step': 'Nước {step}/{last}',
  'replay.deal': 'Lượt chia {count}',
  'replay.previous': 'Lùi một nước',
  'replay.next': 'Tiến một nước',
  'replay.play': 'Phát',
  'replay.pause': 'Tạm dừng',
};

/** The words around a game that is being looked through. */
export const replayText = phrasebook<ReplayKey>({ en, vi });
