import { LANGUAGES, type Language } from '../page/language.ts';
import type { Fault } from './link.ts';

const LONGEST_QUOTE = 24;

const WORDS: Record<Language, Record<Fault['code'] | 'dismiss', string>> = {
  vi: {
    'bad-deal':
      'Không mở được liên kết: mã ván phải là số nguyên từ 1 đến 2.147.483.647, không phải “{}”.',
    'bad-suits': 'Không mở được liên kết: chỉ có 1, 2 hoặc 4 chất, không có “{}”.',
    'no-deal': 'Không mở được liên kết vì thiếu mã ván.',
    'two-deals': 'Không mở được liên kết vì trong đó ghi nhiều ván khác nhau.',
    'no-suits': 'Liên kết không ghi số chất, nên đây là ván số {} ở mức 1 chất.',
    'bad-language': 'Trang chỉ có tiếng Việt (vi) và tiếng Anh (en), chưa có “{}”.',
    dismiss: 'Đã hiểu',
  },
  en: {
    'bad-deal':
      'This link cannot be opened: a game number is a whole number from 1 to 2,147,483,647, not “{}”.',
    'bad-suits': 'This link cannot be opened: a game has 1, 2 or 4 suits, not “{}”.',
    'no-deal': 'This link cannot be opened: it has no game number.',
    'two-deals': 'This link cannot be opened: it names more than one game.',
    'no-suits': 'This link names no level, so here is game {} with 1 suit.',
    'bad-language': 'This page comes in Vietnamese (vi) and English (en), not “{}”.',
    dismiss: 'OK',
  },
};

/** Holds the text in both languages, as the welcome does, so that it follows the switch. */
function bilingual(tag: 'p' | 'button', text: (language: Language) => string): HTMLElement {
  const element = document.createElement(tag);
  for (const lang of LANGUAGES) {
    element.append(
      Object.assign(document.createElement('span'), { lang, textContent: text(lang) }),
    );
  }
  return element;
}

/** Says what is wrong with the address, until it is dismissed. Returns what dismisses it. */
export function showLinkNotice({ code, value }: Fault): () => void {
  const quote = value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value;
  const notice = Object.assign(document.createElement('div'), {
    className: 'link-notice bilingual',
  });
  const dismiss = (): void => notice.remove();
  const button = bilingual('button', (language) => WORDS[language].dismiss);
  button.addEventListener('click', dismiss);
  notice.setAttribute('role', 'alert');
  notice.append(
    bilingual('p', (language) => WORDS[language][code].replace('{}', () => quote)),
    button,
  );
  document.body.prepend(notice);
  return dismiss;
}
