// The smallest host: the two imports, and something that keeps them in the bundle.
import { SpiderSolitaire } from '../packages/spider-react/dist/index.js';
import '../packages/spider-react/dist/styles.css';

globalThis.SpiderSolitaire = SpiderSolitaire;
