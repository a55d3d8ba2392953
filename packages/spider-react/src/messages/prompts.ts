import { phrasebook } from './language';

const en = {
  'prompt.firstMove':
    'Tap {cards}, or drag it {target}. A card goes on the next rank up, and a run from K down to A in one suit leaves the table.',
  'prompt.rule':
    'Cards move from the end of one column onto the next rank up. When none can, deal.',
  'prompt.emptyColumn':
    'An empty column! Any card or run can go there, so use it to sort the others. Fill it before you deal.',
  'prompt.earlyDeal':
    'You could still have moved {cards} {target}. A deal covers every column, so make your useful moves first.',
};

export type PromptKey = keyof typeof en;

const vi: Record<PromptKey, string> = {
  'prompt.firstMove':
    'Chạm vào {cards}, hoặc kéo nó {target}. Mỗi lá đặt lên lá lớn hơn một bậc; xếp đủ từ K xuống A cùng chất là xong một chồng.',
  'prompt.rule':
    'Bài đi từ cuối cột này sang lá lớn hơn một bậc ở cột khác. Hết nước thì chia bài.',
  'prompt.emptyColumn':
    'Có cột trống rồi! Lá hay chuỗi nào cũng đặt vào được, hãy dùng nó để xếp lại bài. Phải lấp cột trống mới chia bài được.',
  'prompt.earlyDeal':
    'Vừa rồi bạn vẫn còn đặt được {cards} {target}. Bài chia sẽ đè lên mọi cột, nên hãy đi hết các nước có ích trước.',
};

/** The words of a first game's prompts. */
export const promptText = phrasebook<PromptKey>({ en, vi });
