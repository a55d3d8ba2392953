// A friend's win of the cards on the table: the score to beat, and the way to watch it.
import { parseLink, score, view } from '@spider-solitaire/core';
import { useMemo, useState, type ReactNode } from 'react';
import { linkFault, panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { askToWatch } from '../coach/help';
import { WatchedGame } from '../coach/WatchedGame';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { closePanels, openOnTop } from '../navigation';
import { Button, Figures, Note } from '../panels/controls';
import { Panel } from '../panels/Modal';

/** `cause` is the code of the error from `parseLink`. */
export function BrokenLink({ cause }: { cause: string }): ReactNode {
  const { spider } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(panelText);
  return (
    <Panel
      title={words('link.title')}
      summary={linkFault(cause)(language)}
      shape="card"
      startOn='[data-action="dismiss"]'
    >
      <Note>{words('link.safe')}</Note>
      <Button action="dismiss" isMain onPress={() => closePanels(spider)}>
        {tableText('dismiss')(language)}
      </Button>
    </Panel>
  );
}

export function Challenge(): ReactNode {
  const { spider } = useSpiderContext();
  const { features, library } = spider;
  const summary = spider.summary!;
  const language = useLanguage();
  const words = useWords(panelText);
  const text = summary.challenge?.link ?? '';
  const link = useMemo(() => parseLink(text), [text]);
  if (!link.ok) return <BrokenLink cause={link.error.code} />;
  const { win, helped: wasHelped } = link.value;
  if (!win) return <BrokenLink cause="damaged" />;

  const scores = library
    .games()
    .filter(({ start, outcome }) => start === summary.start && outcome === 'won')
    .flatMap((own) => (own.purpose.type === 'practice' ? [] : own.score));
  const best = { name: 'best', label: words('challenge.best'), value: Math.max(...scores) };
  const figures = [
    { name: 'target', label: words('challenge.target'), value: score(win) },
    { name: 'their-moves', label: words('challenge.moves'), value: view(win).moves },
    ...(scores.length > 0 ? [best] : []),
  ];
  const watch = (): void => askToWatch(spider, summary, { name: 'their-game' });
  return (
    <Panel
      title={words('challenge.title')}
      summary={gameName(summary)(language)}
      startOn='[data-action="accept"]'
    >
      {features.stats && <Figures figures={figures} />}
      <div className="spider-group">
        <p dir="auto">{words(features.stats ? 'challenge.about' : 'challenge.about.plain')}</p>
        {wasHelped && <Note>{words('challenge.theirHelp')}</Note>}
      </div>
      <div className="spider-buttons spider-challenge-buttons">
        <Button action="accept" isMain onPress={() => closePanels(spider)}>
          {words(summary.moves > 0 ? 'challenge.continue' : 'challenge.play')}
        </Button>
        {features.solver && (
          <Button action="watch" icon="show" onPress={watch}>
            {words('challenge.watch')}
          </Button>
        )}
        <Button
          action="how-to-play"
          icon="how-to-play"
          onPress={() => openOnTop(spider, { name: 'help' })}
        >
          {words('menu.how-to-play')}
        </Button>
      </div>
    </Panel>
  );
}

export function TheirGame(): ReactNode {
  const { summary } = useSpiderContext().spider;
  const words = useWords(panelText);
  const [link] = useState(() => parseLink(summary!.challenge?.link ?? ''));
  const win = link.ok && link.value.win;
  if (!win) return <BrokenLink cause="damaged" />;
  return <WatchedGame title={words('challenge.theirGame')} game={win} />;
}

/** Share's way back to the friend's win. After a win, the scores have been compared already. */
export function ChallengeLink(): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  const summary = spider.summary!;

  function open(): void {
    if (summary.outcome === 'unfinished') openOnTop(spider, { name: 'challenge' });
    else askToWatch(spider, summary, { name: 'their-game' });
  }

  return (
    summary.challenge && (
      <Button action="challenge" look="link" icon="harder" onPress={open}>
        {words('challenge.menu')}
      </Button>
    )
  );
}

/** In the win dialog: how the win compares with the one that the challenge came from. */
export function ChallengeResult(): ReactNode {
  const { spider } = useSpiderContext();
  const { stats } = spider.features;
  const words = useWords(panelText);
  const { challenge, score } = spider.summary!;
  if (!challenge) return null;
  const lead = score - challenge.score;
  const result = lead > 0 ? 'ahead' : lead < 0 ? 'behind' : 'level';
  const values = { score: challenge.score, count: Math.abs(lead) };
  return (
    <Button
      action="watch"
      look="link"
      icon="show"
      note={stats && words('challenge.watch.short')}
      onPress={() => askToWatch(spider, spider.summary!, { name: 'their-game' })}
    >
      {stats ? words(`challenge.${result}`, values) : words('challenge.watch')}
    </Button>
  );
}
