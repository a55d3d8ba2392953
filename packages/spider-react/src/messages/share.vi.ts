import type { Message } from './language';
import type { shareEn } from './share.en';

export const shareVi: Record<keyof typeof shareEn, Message> = {
  'share.button': 'Chia sẻ',
  'share.win': 'Chia sẻ ván thắng',
  'share.win.note': 'Thách bạn bè vượt điểm của bạn',
  'share.position': 'Gửi thế bài này',
  'share.position.note': 'Liên kết mở đúng thế bài đang có trên bàn',
  'share.text.score': 'Mình vừa thắng Bài nhện với {score} điểm ({game}). Bạn vượt được không?',
  'share.text.helped':
    'Nhờ có trợ giúp, mình vừa thắng Bài nhện với {score} điểm ({game}). Bạn vượt được không?',
  'share.text.win': 'Mình vừa thắng ván Bài nhện này ({game}). Bạn thử xem sao?',
  'share.text.position': 'Thế Bài nhện này, bạn có thắng được không?',
  'share.copied': 'Đã sao chép liên kết. Hãy dán vào tin nhắn.',
  'share.tooLong': 'Ván này nhiều nước quá nên không vừa một liên kết.',

  'challenge.title': 'Bạn có lời thách đấu',
  'challenge.menu': 'Lời thách đấu',
  'challenge.target': 'Điểm cần vượt',
  'challenge.best': 'Điểm của bạn',
  'challenge.moves': 'Số nước của họ',
  'challenge.about':
    'Người gửi đã thắng đúng ván bài này. Bạn thắng với ít nước hơn là vượt điểm của họ.',
  'challenge.about.plain': 'Người gửi đã thắng đúng ván bài này. Giờ đến lượt bạn.',
  'challenge.theirHelp': 'Ván của người gửi có trợ giúp.',
  'challenge.play': 'Chơi ngay',
  'challenge.continue': 'Chơi tiếp',
  'challenge.watch': 'Xem người gửi chơi',
  'challenge.watch.short': 'Xem',
  'challenge.watch.question': 'Xem trước khi bạn thắng?',
  'challenge.watch.cost':
    'Bạn sẽ thấy các lá úp và cách thắng, nên từ giờ thắng ván này sẽ tính là có trợ giúp.',
  'challenge.watch.yes': 'Vẫn xem',
  'challenge.watch.no': 'Để sau',
  'challenge.theirGame': 'Ván của người gửi',
  'challenge.ahead': 'Họ được {score}, bạn hơn {count}!',
  'challenge.level': 'Hòa: họ cũng được {score}.',
  'challenge.behind': 'Họ được {score}, bạn kém {count}.',

  'link.title': 'Không mở được liên kết',
  'link.safe': 'Ván trên bàn là ván của bạn, không phải ván được gửi tới.',
  'link.error.no-link': 'Liên kết không chứa ván nào, hoặc bị thiếu một đoạn. Hãy nhờ gửi lại.',
  'link.error.cut-short':
    'Liên kết bị thiếu một đoạn, có thể do ứng dụng nhắn tin cắt bớt. Hãy sao chép đầy đủ, hoặc nhờ gửi lại.',
  'link.error.damaged': 'Một phần liên kết đã bị thay đổi. Hãy nhờ gửi lại.',
  'link.error.impossible': 'Ván trong liên kết không đúng luật, chắc là đã bị sửa.',
  'link.error.newer-version':
    'Liên kết được tạo bằng phiên bản mới hơn. Hãy tải lại trang khi có mạng rồi mở lại.',
  'link.error.too-large': 'Liên kết dài quá, không thể là một ván bài.',
};
