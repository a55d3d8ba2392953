import type { guideEn } from './dialogs.guide.en';
import type { Message } from './language';

export const guideVi: Record<keyof typeof guideEn, Message> = {
  'guide.goal': 'Mục tiêu',
  'guide.goal.text':
    'Xếp một chuỗi cùng chất từ K (Già) xuống A (Át) ở cuối cột, chuỗi đó sẽ tự bay lên góc trên bên trái thành một chồng. Đủ tám chồng là thắng.',
  'guide.goal.picture': 'Mười ba lá bích, từ Già xuống Át',
  'guide.move': 'Đi một lá',
  'guide.move.text':
    'Đặt một lá lên lá lớn hơn nó đúng một bậc, chất nào cũng được: lá 7 đặt lên lá 8. Không lá nào đặt được lên A (Át). Khi lá nằm trên được dời đi, lá úp bên dưới sẽ tự lật.',
  'guide.move.picture': 'Lá 7 cơ đặt lên lá 8 bích',
  'guide.run': 'Đi cả chuỗi',
  'guide.run.text':
    'Các lá chỉ đi cùng nhau khi cùng chất và giảm dần liên tiếp. Bạn có thể nhấc cả chuỗi hoặc chỉ phần đuôi.',
  'guide.run.picture': 'Ba lá 9, 8, 7 bích đi cùng nhau được. Lẫn một lá cơ thì không',
  'guide.gap': 'Cột trống',
  'guide.gap.text':
    'Lá nào, chuỗi nào cũng đặt được vào cột trống. Riêng lá K (Già) thì chỉ có thể chuyển vào đây.',
  'guide.gap.picture': 'Già và Đầm cơ chuyển vào cột trống',
  'guide.deal': 'Chia bài',
  'guide.deal.text':
    'Nọc ở góc trên bên phải có năm lượt chia, mỗi lượt thêm một lá vào từng cột. Phải lấp hết cột trống mới được chia, trừ khi trên bàn còn dưới mười lá. Chuỗi nào đủ nhờ lá vừa chia cũng tự bay lên.',
  'guide.deal.picture': 'Nọc thêm một lá mới vào mỗi cột',
  'guide.advice': 'Ba mẹo để dễ thắng',
  'guide.advice.1': 'Ưu tiên nối cùng chất. Chuỗi lẫn chất thì sau này phải gỡ từng khúc.',
  'guide.advice.2':
    'Cố lật các lá úp càng sớm càng tốt. Có cột trống thì mượn nó xếp lại các chuỗi rồi hãy lấp.',
  'guide.advice.3':
    'Đừng vội chia. Bài mới sẽ đè lên mọi cột, nên hãy đi hết các nước có ích trước đã.',
  'guide.controls': 'Chạm hoặc kéo',
  'guide.controls.text':
    'Kéo lá tới chỗ bạn muốn, hoặc chạm để lá tự tới chỗ tốt nhất: ưu tiên cùng chất, rồi khác chất, sau cùng là cột trống. Nếu có nhiều chỗ tốt ngang nhau, chạm lần nữa để thử chỗ kế tiếp.',
  'guide.stuck': 'Khi bị bí',
  'guide.stuck.text':
    'Khi ván vào thế bí, trò chơi sẽ báo. Bạn hoàn tác bao nhiêu nước cũng được, kể cả lượt chia. Gợi ý chỉ nhìn những lá bạn thấy, và sẽ báo khi không còn nước hay. Nếu bạn nhờ máy giúp trong menu, máy sẽ xem cả bài úp, nên ván thắng đó được tính riêng.',
  'guide.stuck.plain':
    'Khi hết cả nước đi lẫn lượt chia, trò chơi sẽ báo ngay. Lúc đó bạn có thể vào menu để chơi lại đúng ván này.',
  'guide.coach': 'Vừa chơi vừa học',
  'guide.coach.text':
    'Gợi ý cho biết mỗi nước đi để làm gì, và cắm cờ ở mục tiêu nếu cần nhiều bước. Bấm Gợi ý lần nữa để xem cách khác. Hết ván, mục Xem lại cho thấy cơ hội thắng lên xuống ra sao và nước nào khiến bạn thiệt nhất, chỉ xét theo những lá bạn thấy được lúc đó.',
  'guide.score': 'Tính điểm',
  'guide.score.text':
    'Bạn bắt đầu với 500 điểm. Mỗi lần đi, chia, hoàn tác hay đi lại bị trừ 1 điểm, và điểm có thể âm. Mỗi chồng xếp xong được 100 điểm; hoàn tác chồng đó thì phải trả lại. Gợi ý không mất điểm. Đồng hồ chạy từ nước đầu tiên và dừng khi bạn rời bàn chơi.',
  'guide.score.plain':
    'Bạn bắt đầu với 500 điểm. Mỗi lần đi hay chia bị trừ 1 điểm, và điểm có thể âm. Mỗi chồng xếp xong được 100 điểm. Đồng hồ chạy từ nước đầu tiên và dừng khi bạn rời bàn chơi.',
  'guide.keys': 'Bàn phím',

  'keys.cursor': 'Chọn lá',
  'keys.column': 'Nhảy tới một cột',
  'keys.lift': 'Nhấc rồi đặt. Nhấn hai lần để lá tự tới chỗ tốt nhất',
  'keys.putBack': 'Trả lại chỗ cũ',
  'keys.deal': 'Chia bài',
  'keys.undo': 'Hoàn tác',
  'keys.redo': 'Đi lại',
  'keys.hint': 'Gợi ý',
  'keys.fan': 'Xòe cột quá dài',
};
