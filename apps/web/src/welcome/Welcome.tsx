import type { ReactNode } from 'react';

export function Welcome(): ReactNode {
  return (
    <main id="welcome">
      <h1>
        <span lang="vi">Bài nhện</span>
        <span lang="en">Spider Solitaire</span>
      </h1>
      <button type="button" data-action="play">
        <span lang="vi">Chơi</span>
        <span lang="en">Play</span>
      </button>
    </main>
  );
}
