// Sends the game on the table as a link: a win whole, any other as its position, or just the deal.
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { windowOf } from '../../board/listen';
import type { Phrase } from '../../messages/language';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { Button, Note } from '../panels/controls';
import { copy, CopyButton, Feedback, type Report } from '../panels/Feedback';
import { Panel } from '../panels/Modal';

/**
 * A host's link as a whole address, since `?deal=5` would mean nothing once it is pasted somewhere
 * else. The base is this document's: a window that the host opened for the game has no address.
 */
function absolute(link: unknown): string | undefined {
  if (!link) return undefined;
  const text = String(link);
  try {
    return /^[a-z][\w+.-]*:/i.test(text) ? text : new URL(text, document.baseURI).href;
  } catch {
    return text;
  }
}

/** What the host's links and features allow to be sent. A position's link holds its hidden cards. */
function useSendable(): { kind?: 'win' | 'position'; hasDeal: boolean } {
  const { spider, host } = useSpiderContext();
  const { outcome, deal } = spider.summary!;
  const kind = outcome === 'unfinished' ? 'position' : 'win';
  const isAllowed = host.shareUrl && (kind === 'win' || spider.features.solver);
  return { kind: isAllowed ? kind : undefined, hasDeal: !!host.dealUrl && deal !== null };
}

/** Through the device's share sheet, or else the clipboard. Null if there is nothing to say. */
async function send(inside: Element, text: string, url: string): Promise<Report | null> {
  try {
    await windowOf(inside).navigator.share({ text, url });
    return null;
  } catch (error) {
    // The player closed the sheet. Any other error means that there is none, or it is not allowed.
    if ((error as Error).name === 'AbortError') return null;
    const report = await copy(inside, `${text}\n${url}`);
    return report.isFault ? report : { text: panelText('share.copied') };
  }
}

/** A `row` is a line of the menu, and a `tile` is for the win. It draws nothing if the host has no such links. */
export function ShareButton({ look }: { look: 'row' | 'tile' }): ReactNode {
  const { spider, host } = useSpiderContext();
  const summary = spider.summary!;
  const language = useLanguage();
  const words = useWords(panelText);
  const helped = spider.helped || summary.purpose.type === 'practice';
  const box = useRef<HTMLDivElement>(null);
  const [report, setReport] = useState<Report | null>(null);
  const isRow = look === 'row';
  const { kind } = useSendable();
  const { getLink } = spider;
  // This loads the code ahead, since a browser shares only straight after a tap.
  useEffect(() => void (kind && getLink().catch(() => {})), [kind, getLink]);
  if (!kind) return null;

  function message(): Phrase {
    const values = { game: gameName(summary), score: summary.score };
    if (kind === 'position' || !spider.features.stats)
      return panelText(`share.text.${kind!}`, values);
    return panelText(helped ? 'share.text.helped' : 'share.text.score', values);
  }

  async function onPress(): Promise<void> {
    const inside = box.current!;
    const link = await getLink().catch(() => null);
    if (!link) return setReport({ text: tableText('loadFailed'), isFault: true });
    if (!link.ok) return setReport({ text: panelText('share.tooLong'), isFault: true });
    const url = absolute(host.shareUrl!(link.value));
    if (url) void send(inside, message()(language), url).then(setReport);
    else setReport({ text: panelText('copy.nothing'), isFault: true });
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
      <Feedback report={report} />
    </div>
  );
}

export function ShareRows(): ReactNode {
  const { spider, host } = useSpiderContext();
  const words = useWords(panelText);
  const { suits, deal } = spider.summary!;
  return (
    <>
      <ShareButton look="row" />
      {useSendable().hasDeal && (
        <CopyButton
          action="copy-link"
          look="row"
          icon="link"
          note={words('menu.copyLink.note')}
          text={() => absolute(host.dealUrl!({ suits, deal: deal! }))}
        >
          {words('menu.copyLink')}
        </CopyButton>
      )}
    </>
  );
}

export function SharePage(): ReactNode {
  const { summary } = useSpiderContext().spider;
  const language = useLanguage();
  const words = useWords(panelText);
  const { kind, hasDeal } = useSendable();
  return (
    <Panel title={words('share.button')} summary={gameName(summary!)(language)}>
      {kind || hasDeal ? (
        <div className="spider-list">
          <ShareRows />
        </div>
      ) : (
        <Note>{words('copy.nothing')}</Note>
      )}
    </Panel>
  );
}
