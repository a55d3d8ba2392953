// In the win dialog: how the win compares with the one that the challenge came from.
import { score, type Game } from '@spider-solitaire/core';
import type { ReactNode } from 'react';
import { shareText } from '../../../messages/share';
import { useWords } from '../../../messages/use-words';
import { useSessionState, useSpiderContext } from '../../context';
import { Button } from '../controls';

export function ChallengeResult({ game }: { game: Game }): ReactNode {
  const { commands, features } = useSpiderContext();
  const words = useWords(shareText);
  const challenge = useSessionState((state) => state.challenge);
  if (!challenge) return null;
  const lead = score(game) - challenge.score;
  const outcome = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  const values = { score: challenge.score, count: Math.abs(lead) };
  return (
    <Button
      action="watch"
      look="link"
      icon="show"
      note={features.stats && words('challenge.watch.short')}
      onPress={() => commands.openDialog({ name: 'challenge' })}
    >
      {features.stats ? words(`challenge.${outcome}`, values) : words('challenge.watch')}
    </Button>
  );
}
