import type { ReactNode } from 'react';
import { shareText } from '../../../messages/share';
import { useWords } from '../../../messages/use-words';
import { useSessionState, useSpiderContext } from '../../context';
import { Button } from '../controls';

/** The menu's way back to the challenge, while the game on the table has one. */
export function ChallengeLink(): ReactNode {
  const { commands } = useSpiderContext();
  const words = useWords(shareText);
  const hasChallenge = useSessionState((state) => !!state.challenge);
  const open = (): void => commands.openDialog({ name: 'challenge' });
  return (
    hasChallenge && (
      <Button action="challenge" look="link" icon="harder" onPress={open}>
        {words('challenge.menu')}
      </Button>
    )
  );
}
