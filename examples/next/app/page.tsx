import { SpiderSolitaire } from '@spider-solitaire/react';
import '@spider-solitaire/react/styles.css';

export default function Page() {
  return (
    <main>
      <SpiderSolitaire />
      <a href="/puzzle">Try a puzzle</a>
    </main>
  );
}
