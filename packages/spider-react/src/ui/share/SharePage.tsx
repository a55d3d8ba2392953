// Sends a game's win, its deal or its position, through the device's share sheet or the clipboard.
import { formatPosition } from '@spider-solitaire/core';
import { useRef, useState, type ReactNode } from 'react';
import { windowOf } from '../../board/listen';
import type { GameSummary } from '../../hook/spider';
import { panelText } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { listedGame, type ListedGame } from '../games/listed-game';
import { openOnTop } from '../navigation';
import { Button, Choice, Note } from '../panels/controls';
import { copy, Feedback, notShared, type Report, type Send } from '../panels/Feedback';
import { Panel } from '../panels/Modal';
import { ChallengeLink } from './Challenge';
import { messageOf, sharesOf, type Share } from './shares';

/** The link is part of the text, since iOS copies the text alone from a sheet that is given both. */
const send: Send = async (inside, text) => {
  try {
    await windowOf(inside).navigator.share({ text });
    return null;
  } catch (error) {
    return notShared(error, panelText('share.notSent'));
  }
};

const copyLink: Send = (inside, text) => copy(inside, text, panelText('share.copied'));

function Ways({ share, listed }: { share: Share; listed: ListedGame }): ReactNode {
  const { spider, host } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  const box = useRef<HTMLDivElement>(null);
  const [report, setReport] = useState<Report | null>(null);
  const hasLink = share !== 'position' || !!host.shareUrl;
  const hasSheet = hasLink && 'share' in navigator;

  async function sendLink(way: Send): Promise<void> {
    const message = messageOf(share, listed, host, spider.features);
    setReport(message.isFault ? message : await way(box.current!, message.text(language)));
  }

  return (
    <div ref={box} className="spider-group">
      <Note>{words(`share.${share}.note`)}</Note>
      <div className="spider-buttons spider-ways">
        {hasSheet && (
          <Button action="send" icon="share" isMain onPress={() => void sendLink(send)}>
            {words('share.send')}
          </Button>
        )}
        {hasLink && (
          <Button
            action="copy-link"
            icon="copy"
            isMain={!hasSheet}
            onPress={() => void sendLink(copyLink)}
          >
            {words('share.copy')}
          </Button>
        )}
        {share === 'position' && (
          <Button
            action="copy-position"
            isMain={!hasLink}
            onPress={() => void copy(box.current!, formatPosition(listed.game)).then(setReport)}
          >
            {words('position.copy')}
          </Button>
        )}
      </div>
      <Feedback report={report} />
    </div>
  );
}

/** With no `id`, it is of the game on the table. */
export function SharePage({ id }: { id?: string }): ReactNode {
  const context = useSpiderContext();
  const { spider, host } = context;
  const language = useLanguage();
  const words = useWords(panelText);
  const [chosen, choose] = useState<Share>();
  const listed = listedGame(context, id);
  const shares = listed ? sharesOf(listed.summary, host, spider.features) : [];
  const share = shares.find((each) => each === chosen) ?? shares[0];

  return (
    <Panel title={words('share.button')} summary={listed && gameName(listed.summary)(language)}>
      {shares.length > 1 && (
        <Choice<Share>
          name="share"
          title={words('share.what')}
          options={shares.map((value) => ({ value, label: words(`share.${value}`) }))}
          value={share!}
          onChoose={choose}
        />
      )}
      {share ? (
        <Ways key={share} share={share} listed={listed!} />
      ) : (
        <Note>{words(listed ? 'copy.nothing' : 'games.unreadable')}</Note>
      )}
      {id === undefined && (
        <div className="spider-list">
          <ChallengeLink />
        </div>
      )}
    </Panel>
  );
}

/** Returns what opens Share for a win. It returns nothing for any other game, or with no link to send. */
export function useShareWin(summary: GameSummary): (() => void) | undefined {
  const { spider, host } = useSpiderContext();
  return sharesOf(summary, host, spider.features).includes('win')
    ? () => openOnTop(spider, { name: 'share', id: summary.id })
    : undefined;
}

export function ShareWinLink({
  summary,
  note,
}: {
  summary: GameSummary;
  note?: string;
}): ReactNode {
  const words = useWords(panelText);
  const share = useShareWin(summary);
  return (
    share && (
      <Button action="share" look="link" icon="share" note={note} onPress={share}>
        {words('share.thisWin')}
      </Button>
    )
  );
}
