import type { Scene } from './art/Diagram.tsx';

type Passage = readonly [heading: string, text: string];

export interface Words {
  ownName: string;
  tagline: string;
  play: string;
  daily: string;
  promises: string;
  howToPlay: string;
  goal: string;
  steps: Record<Scene, Passage>;
  advice: { heading: string; points: string[] };
  controls: { heading: string; rows: Passage[] };
  score: Passage;
  developers: string;
  storybook: string;
  needsScript: string;
  loading: string;
  loadFailed: string;
  oldBrowser: string;
  tryAgain: string;
}
