import type { Language } from './language.ts';

export const HEAD: Record<Language, { name: string; title: string; description: string }> = {
  vi: {
    name: 'Bài nhện',
    title: 'Bài nhện – ván nào cũng có đường thắng',
    description:
      'Chơi bài nhện 1, 2 hoặc 4 chất trên điện thoại và máy tính. Miễn phí, không quảng cáo, mất mạng vẫn chơi được.',
  },
  en: {
    name: 'Spider Solitaire',
    title: 'Spider Solitaire – every game can be won',
    description:
      'Play Spider Solitaire with 1, 2 or 4 suits on your phone or computer. Free, with no ads, and it works offline.',
  },
};
