import type { Words } from './words.ts';

export const vi: Words = {
  ownName: 'Tiếng Việt',
  tagline: 'Ván nào cũng có đường thắng.\nBạn có tìm ra không?',
  play: 'Chơi',
  daily: 'Thử thách mỗi ngày',
  promises: 'Miễn phí · Không quảng cáo · Không cần mạng',
  howToPlay: 'Cách chơi',
  goal: 'Xếp 104 lá thành tám chuỗi cùng chất, từ K (Già) xuống A (Át). Hãy làm quen với 1 chất, quen tay rồi thì thử sức với 2 và 4 chất.',
  steps: {
    move: [
      'Nhỏ đặt lên lớn',
      'Đặt một lá lên lá lớn hơn nó đúng một bậc, chất nào cũng được. Cột trống nhận mọi lá.',
    ],
    run: [
      'Cùng chất đi cùng nhau',
      'Các lá cùng chất, giảm dần thì dời được cả chuỗi. Dời lá nằm trên đi, lá úp bên dưới sẽ tự lật.',
    ],
    deal: [
      'Bí thì chia bài',
      'Nọc chia được năm lượt, mỗi lượt thêm một lá vào từng cột. Phải lấp hết cột trống rồi mới chia.',
    ],
    finish: [
      'Từ K xuống A',
      'Đủ mười ba lá cùng chất, chuỗi sẽ tự bay lên góc trên bên trái. Gom đủ tám chồng là bạn thắng.',
    ],
  },
  advice: {
    heading: 'Mẹo nhỏ',
    points: [
      'Ưu tiên nối các lá cùng chất, vì chuỗi lẫn chất rất khó dời.',
      'Lật được càng nhiều lá úp càng tốt. Có cột trống thì mượn nó sắp lại bài rồi hãy lấp.',
      'Đi hết các nước có ích rồi mới chia, vì bài mới sẽ đè lên mọi cột.',
    ],
  },
  controls: {
    heading: 'Điều khiển',
    rows: [
      ['Bấm', 'Lá tự tìm chỗ tốt nhất'],
      ['Kéo', 'Đưa lá tới cột bạn chọn'],
      ['D', 'Chia bài'],
      ['U', 'Hoàn tác'],
      ['H', 'Gợi ý'],
    ],
  },
  score: [
    'Tính điểm',
    'Bạn bắt đầu với 500 điểm. Mỗi nước đi trừ 1 điểm, kể cả chia bài và hoàn tác. Mỗi chồng xếp xong được cộng 100. Xem gợi ý không mất điểm.',
  ],
  developers: 'Muốn đưa trò này vào trang React của bạn?',
  storybook: 'Xem Storybook',
  needsScript: 'Hãy bật JavaScript để chơi.',
  loading: 'Đang tải trò chơi…',
  loadFailed: 'Chưa tải được trò chơi. Bạn kiểm tra mạng rồi thử lại nhé.',
  oldBrowser: 'Trình duyệt này quá cũ. Hãy cập nhật, hoặc mở trang bằng trình duyệt khác.',
  tryAgain: 'Thử lại',
};
