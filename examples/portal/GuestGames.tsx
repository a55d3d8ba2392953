import { useSpider, type Spider, type UseSpiderOptions } from '@spider-solitaire/react';
import { useEffect } from 'react';

interface GuestGamesProps {
  /** Where the guest's games are. */
  guest: Pick<UseSpiderOptions, 'storageKey' | 'storage'>;
  /** The `importBackup` of the player who is signed in. */
  importBackup: Spider['importBackup'];
}

/** Moves a guest's games into an account. If it is cut short, the next visit does it again. */
export function GuestGames({ guest, importBackup }: GuestGamesProps) {
  const { exportBackup, clear } = useSpider({ ...guest, paused: true });
  useEffect(() => {
    async function move() {
      const imported = await importBackup(await exportBackup());
      // They are erased only when the account has them all.
      if (imported.ok && imported.value.isStored && !imported.value.gamesWithoutRoom) await clear();
    }
    move().catch(console.error);
  }, [exportBackup, importBackup, clear]);
  return null;
}
