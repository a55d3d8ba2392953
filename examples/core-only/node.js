import { play } from './play.js';

console.log(play(1));
