import { phrasebook, type Message } from './language';

const en = {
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

export type StudyKey = keyof typeof en;

const vi: Record<StudyKey, Message> = {
  'study.title': 'Tìm hiểu ván này',
  'timeline.title': 'Diễn biến ván',
  'timeline.start': 'Đầu ván',
  'timeline.choose': 'Chọn một lượt chia, hoặc kéo tới nước bất kỳ. Chỉ xem thì không mất điểm.',
  'timeline.cost': 'Lùi về đây là hoàn tác {count} nước, mất {count} điểm.',
  'timeline.goBack': 'Lùi về đây',
  'unseen.title': 'Các lá chưa ra',
  'unseen.count': '{count} lá còn úp hoặc trong nọc',
  'unseen.all': 'Tổng',
  'practice.won': 'Ván tập không tính vào kỷ lục.',
  'games.review.label': 'Xem lại {game}',
};

/** The words of the timeline, the unseen cards and practice games. */
export const studyText = phrasebook<StudyKey>({ en, vi });
