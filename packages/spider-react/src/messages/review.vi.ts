import type { Message } from './language';
import type { reviewEn } from './review.en';

export const reviewVi: Record<keyof typeof reviewEn, Message> = {
  'review.running': 'Đang xem từng nước của bạn…',
  'review.stopped': 'Đã dừng khi chưa xem hết.',
  'review.failed': 'Máy gặp lỗi khi đang xem lại ván.',
  'review.cancel': 'Hủy',
  'review.again': 'Xem lại từ đầu',
  'review.found.some': 'Bạn thiệt nhất ở {count} chỗ sau.',
  'review.found.none': 'Không có nước nào khiến bạn thiệt nhiều.',
  'review.found.none.won': 'Không có nước nào khiến bạn thiệt nhiều. Chơi hay lắm!',
  'review.graph': 'Cơ hội thắng',
  'review.chance': 'Cơ hội thắng: {chance}%',
  'review.method':
    'Cơ hội thắng là ước tính nếu từ đó đi theo gợi ý. Máy chỉ dựa vào những lá bạn thấy được lúc ấy.',
  'review.mistakes': 'Nước đáng tiếc',
  'review.atStart': 'Đầu ván',
  'review.after': 'Sau nước {step}',
  'review.at': 'Nước {step}',
  'review.loss': 'Cơ hội −{change}%',
  'review.gain': 'Cơ hội +{change}%',
  'review.better': 'Nên đi',
  'review.played': 'Bạn đã đi',
  'review.inLine': '{line}: bước {step}/{count}',
  'review.more': '+{count} nước',
  'review.luck': 'May rủi',
  'review.tryAgain': 'Thử lại từ đây',

  'why.dead-end': 'Đi thế này là vào thế bí, trong khi vẫn còn lối ra.',
  'why.missed-run': 'Lẽ ra bạn đã xếp xong một chồng {suit}.',
  'why.dealt-early': 'Bạn chia bài khi vẫn còn lá lật được.',
  'why.king-in-empty-column':
    'Lá {card} chiếm mất cột trống. K không đặt lên lá nào được nên thường nằm lì ở đó.',
  'why.spent-empty-column': 'Bạn dùng hết cột trống, trong khi vẫn có cách giữ lại một cột.',
  'why.missed-empty-column': 'Lẽ ra bạn đã dọn trống được một cột.',
  'why.broke-run':
    'Bạn tách {card} khỏi chuỗi cùng chất, nên các lá ấy không đi cùng nhau được nữa.',
  'why.off-suit': 'Bạn đặt {card} lên lá khác chất, trong khi nối được vào đúng chất.',
  'why.buried-card': 'Bạn đè lá khác chất lên {card} khi chưa kịp chuyển nó đi.',
  'why.missed-join':
    'Lẽ ra {card} đã nối được vào đúng chất. Các lá cùng chất mới đi cùng nhau được.',
  'why.longer-column': 'Nên lật ở cột còn ít lá úp hơn, vì cột đó mau trống hơn.',
  'why.less-order': 'Bạn còn xếp được nhiều lá đúng thứ tự hơn trước khi ra lá mới.',
  'why.fewer-places': 'Có cách chừa lại nhiều chỗ đặt hơn cho lá sắp lật.',
  'why.weaker': 'Nước này không gói được trong một quy tắc. Bạn hãy so hai cách đi.',

  'luck.bad.deal': 'Xui: lượt chia này xấu hơn thường lệ.',
  'luck.bad.card': 'Xui: lật phải {card}, một lá ít có ích vào lúc đó.',
  'luck.good.deal': 'May: lượt chia này đẹp hơn thường lệ.',
  'luck.good.card': 'May: lật được {card} đúng lúc cần.',

  'hindsight.title': 'Nếu biết trước bài úp',
  'hindsight.free': 'Máy xem cả những lá úp mà lúc chơi bạn không thấy.',
  'hindsight.cost': 'Máy xem cả bài úp, nên nếu hỏi thì ván này tính là có trợ giúp.',
  'hindsight.ask': 'Tìm lúc cuối cùng còn thắng được',
  'hindsight.show': 'Xem thế bài đó',
  'hindsight.last':
    'Khi thấy hết bài, máy vẫn thắng được sau nước {step}. Từ nước kế tiếp, máy không tìm ra cách thắng.',
  'hindsight.start':
    'Khi thấy hết bài, máy thắng được từ đầu ván. Sau nước đầu của bạn, máy không tìm ra cách thắng.',
  'hindsight.still': 'Khi thấy hết bài, máy vẫn thắng được từ chỗ bạn dừng.',
  'hindsight.none': 'Máy không tìm ra cách thắng ở bất cứ lúc nào của ván này.',
};
