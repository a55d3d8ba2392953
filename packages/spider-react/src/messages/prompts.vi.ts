import type { Message } from './language';
import type { promptsEn } from './prompts.en';

export const promptsVi: Record<keyof typeof promptsEn, Message> = {
  'prompt.firstMove':
    'Chạm vào {cards}, hoặc kéo nó {target}. Mỗi lá đặt lên lá lớn hơn một bậc; xếp đủ từ K xuống A cùng chất là xong một chồng.',
  'prompt.rule':
    'Bài đi từ cuối cột này sang lá lớn hơn một bậc ở cột khác. Hết nước thì chia bài.',
  'prompt.emptyColumn':
    'Có cột trống rồi! Lá hay chuỗi nào cũng đặt vào được, hãy dùng nó để xếp lại bài. Phải lấp cột trống mới chia bài được.',
  'prompt.earlyDeal':
    'Vừa rồi bạn vẫn còn đặt được {cards} {target}. Bài chia sẽ đè lên mọi cột, nên hãy đi hết các nước có ích trước.',
};
