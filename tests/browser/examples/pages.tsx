// The pages that these tests open. Each is rendered on the server and then hydrated.
import { SpiderBoard, SpiderSolitaire } from '@spider-solitaire/react';
import * as core from '@spider-solitaire/react/core';
import { StrictMode, useEffect, useState } from 'react';
import { Article } from '../../../examples/article/Article';
import { DailyContest } from '../../../examples/contest/DailyContest';
import { Portal } from '../../../examples/portal/Portal';
import { InSpanish } from '../../../examples/spanish/InSpanish';

const send = (claim: object) =>
  fetch('/examples/wins', { method: 'POST', body: JSON.stringify(claim) }).then((response) =>
    response.json(),
  );

/** One player's store on the server, which a test's routes stand in for. */
function storeOf(player: string) {
  const ask = async (key: string, init?: RequestInit) =>
    (await fetch(`/examples/saves/${player}/${encodeURIComponent(key)}`, init)).json();
  return {
    getItem: ask,
    setItem: (key: string, body: string) => ask(key, { method: 'PUT', body }),
    removeItem: (key: string) => ask(key, { method: 'DELETE' }),
  };
}

/** The dialogs' tour plays through `window.harness`. */
const keepHandle = (spider) => void (window['harness'] = { spider, core });

const PAGES = {
  article: Article,
  portal: (props) => <Portal {...props} storeOf={storeOf} />,
  contest: (props) => <DailyContest {...props} send={send} />,
  spanish: (props) => (
    <InSpanish
      {...props}
      ref={keepHandle}
      shareUrl={(text) => `/#${text}`}
      dealUrl={({ deal }) => `/?deal=${deal}`}
    />
  ),
  game: SpiderSolitaire,
  boards: ({ boards }) => boards.map((props, index) => <SpiderBoard key={index} {...props} />),
};

/** Once it has hydrated, `window.show(props)` renders it with other props. */
export function Page({ name, props: first }) {
  const [props, setProps] = useState(first);
  useEffect(() => void Object.assign(window, { show: setProps }), []);
  const Content = PAGES[name];
  return (
    <StrictMode>
      <Content {...props} />
    </StrictMode>
  );
}
