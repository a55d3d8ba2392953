import type { Message } from './language';
import type { studyEn } from './study.en';

export const studyVi: Record<keyof typeof studyEn, Message> = {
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
