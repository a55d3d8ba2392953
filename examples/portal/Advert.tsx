import { useEffect, useState } from 'react';

const SECONDS = 5;

/** It stands in for an advertising network's player, which covers the game for a while. */
export function Advert({ onEnd }: { onEnd(): void }) {
  const [left, setLeft] = useState(SECONDS);
  useEffect(() => {
    const timer = setInterval(() => setLeft((seconds) => seconds - 1), 1000);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (left <= 0) onEnd();
  }, [left, onEnd]);

  return (
    <aside aria-label="Advert">
      <h2>Your advert here</h2>
      <p>Back to the game in {left}</p>
    </aside>
  );
}
