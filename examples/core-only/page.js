import { play } from './play.js';

const worker = new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
worker.onmessage = ({ data }) => (document.getElementById('worker').textContent = data);
worker.postMessage(1);

document.getElementById('page').textContent = play(1);
