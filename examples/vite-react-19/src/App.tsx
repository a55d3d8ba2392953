import { SpiderSolitaire, type SpiderSolitaireHandle } from '@spider-solitaire/react';
import { score } from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import { useRef, useState } from 'react';

export function App() {
  const spider = useRef<SpiderSolitaireHandle>(null);
  const [news, setNews] = useState('');
  return (
    <>
      <p>
        <button onClick={() => spider.current?.newGame({ suits: 2, deal: 123 })}>
          Play deal 123
        </button>{' '}
        <output>{news}</output>
      </p>
      <SpiderSolitaire
        ref={spider}
        style={{ height: '85dvh' }}
        onChange={(game) => setNews(`${score(game)} points`)}
        onWin={({ moves }) => setNews(`Won in ${moves} moves`)}
      />
    </>
  );
}
