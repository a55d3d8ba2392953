import { useEffect, useRef } from 'react';

/** It stands in for the site's own sign-in. `onClose` gets the player's name, or null. */
export function SignIn({ onClose }: { onClose(player: string | null): void }) {
  const dialog = useRef<HTMLDialogElement>(null);
  const name = useRef<HTMLInputElement>(null);
  useEffect(() => dialog.current?.showModal(), []);

  return (
    <dialog
      ref={dialog}
      aria-labelledby="portal-sign-in"
      onClose={() => onClose(dialog.current!.returnValue ? name.current!.value.trim() : null)}
    >
      <h2 id="portal-sign-in">Keep your games</h2>
      <p>What you have played as a guest comes with you.</p>
      <form method="dialog">
        <input ref={name} aria-label="Player name" placeholder="Player name" required />
        <button className="portal-main" value="signed-in">
          Sign in
        </button>
        <button formNoValidate>Not now</button>
      </form>
    </dialog>
  );
}
