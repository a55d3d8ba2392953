import type { ReactNode } from 'react';
import { HEAD } from '../page/head.ts';
import { LANGUAGES } from '../page/language.ts';

const WORDS = {
  vi: { missing: 'Không có trang nào ở địa chỉ này.', play: 'Chơi bài nhện' },
  en: { missing: 'There is no page at this address.', play: 'Play Spider Solitaire' },
};

const STYLE = `body { margin: 25vh 24px 0; background: #14563d; color: #fbf8ee; text-align: center;
font: 1.1rem/1.5 system-ui, sans-serif } a { display: block; padding: 10px; color: #ffd166 }`;

/** Rendered at build time as 404.html, which a host sends for any address that has no file. */
export function NotFound({ home, script }: { home: string; script: string }): ReactNode {
  return (
    <html lang="vi">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${HEAD.vi.name} · ${HEAD.en.name}`}</title>
        <link rel="icon" href="data:," />
        <script dangerouslySetInnerHTML={{ __html: script }} />
        <style>{STYLE}</style>
      </head>
      <body>
        <main>
          {LANGUAGES.map((language) => (
            <p key={language} lang={language}>
              {WORDS[language].missing}
              <a href={`${home}?lang=${language}`}>{WORDS[language].play}</a>
            </p>
          ))}
        </main>
      </body>
    </html>
  );
}
