// Sends the game on the table as a link: a win whole, and any other as its position.
import { formatLink, score, status, view, type Game } from '@spider-solitaire/core';
import { useRef, useState, type ReactNode } from 'react';
import { windowOf } from '../../../board/listen';
import { dialogText } from '../../../messages/dialogs';
import type { Phrase } from '../../../messages/language';
import { shareText } from '../../../messages/share';
import { useLanguage, useWords } from '../../../messages/use-words';
import { useSessionState, useSpiderContext } from '../../context';
import { absolute } from '../address';
import { Button } from '../controls';
import { copy, Feedback, type Outcome } from '../Feedback';
import { gameName } from '../games';

/** Through the device's share sheet, or else the clipboard. Null if there is nothing to say. */
async function send(inside: Element, text: string, url: string): Promise<Outcome | null> {
  try {
    await windowOf(inside).navigator.share({ text, url });
    return null;
  } catch (error) {
    // The player closed the sheet. Any other error means that there is none, or it is not allowed.
    if ((error as Error).name === 'AbortError') return null;
    const outcome = await copy(inside, `${text}\n${url}`);
    return outcome.isFault ? outcome : { text: shareText('share.copied') };
  }
}

/** A `row` is a line of the menu, and a `tile` is for the win. It draws nothing if the host has no such links. */
export function ShareButton({ game, look }: { game: Game; look: 'row' | 'tile' }): ReactNode {
  const { host, features } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(shareText);
  // Practice starts part-way, from a review that has shown what to play.
  const helped = useSessionState((state) => state.helped || !!state.isPractice);
  const daily = useSessionState((state) => state.daily);
  const box = useRef<HTMLDivElement>(null);
  const [outcome, setOutcome] = useState<Outcome | null>(null);
  const isRow = look === 'row';
  const kind = status(game) === 'won' ? 'win' : 'position';
  // A position's link holds its hidden cards, as its text does.
  if (!host.shareUrl || (kind === 'position' && !features.solver)) return null;

  function message(): Phrase {
    const values = { game: gameName({ ...view(game), daily }), score: score(game) };
    if (kind === 'position' || !features.stats) return shareText(`share.text.${kind}`, values);
    return shareText(helped ? 'share.text.helped' : 'share.text.score', values);
  }

  function onPress(): void {
    const link = formatLink(game, { helped });
    if (!link.ok) return setOutcome({ text: shareText('share.tooLong'), isFault: true });
    const url = absolute(host.shareUrl!(link.value));
    if (url) void send(box.current!, message()(language), url).then(setOutcome);
    else setOutcome({ text: dialogText('copy.nothing'), isFault: true });
  }

  return (
    <div ref={box} className={isRow ? 'spider-copy' : 'spider-share'}>
      <Button
        action="share"
        icon="share"
        look={look}
        note={isRow && words(`share.${kind}.note`)}
        onPress={onPress}
      >
        {words(isRow ? `share.${kind}` : 'share.button')}
      </Button>
      <Feedback outcome={outcome} />
    </div>
  );
}
