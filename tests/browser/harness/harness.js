// With ?props=JSON (and ?save=TEXT for its defaultGame) this mounts one game, under StrictMode.
// With no query it mounts nothing, and a test builds its own page from `window.harness`.
import { SpiderSolitaire } from '@spider-solitaire/react';
import * as core from '@spider-solitaire/react/core';
import '@spider-solitaire/react/styles.css';
import * as React from 'react';
import { createPortal } from 'react-dom';
import { createRoot } from 'react-dom/client';
import './page.css';

const harness = { React, createRoot, SpiderSolitaire, core, spider: null, changes: 0, wins: [] };
window.harness = Object.assign(harness, {
  createPortal,
  loadOverlays: () => import('./overlays.js'),
});

const query = new URLSearchParams(location.search);
if (query.has('props')) {
  const game = React.createElement(SpiderSolitaire, {
    ref: (handle) => void (harness.spider = handle),
    defaultGame: query.has('save') ? core.loadGame(query.get('save')).value : undefined,
    onChange: () => harness.changes++,
    onWin: (result) => harness.wins.push(result),
    ...JSON.parse(query.get('props')),
  });
  harness.root = createRoot(document.getElementById('root'));
  harness.root.render(React.createElement(React.StrictMode, null, game));
}
