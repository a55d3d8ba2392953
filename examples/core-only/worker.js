import { play } from './play.js';

self.onmessage = ({ data: deal }) => self.postMessage(play(deal));
