import type { Message } from './language';
import type { replayEn } from './replay.en';

export const replayVi: Record<keyof typeof replayEn, Message> = {
  'replay.slider': 'Thời điểm trong ván',
  'replay.step': 'Nước {step}/{last}',
  'replay.deal': 'Lượt chia {count}',
  'replay.previous': 'Lùi một nước',
  'replay.next': 'Tiến một nước',
  'replay.play': 'Phát',
  'replay.pause': 'Tạm dừng',
};
