// A friend's win of the cards on the table: the score to beat, and the way to watch it.
import { parseLink, score, stepsOf, view } from '@spider-solitaire/core';
import { useLayoutEffect, useMemo, useState, type ReactNode } from 'react';
import { linkFault, panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { gameName } from '../games/game-name';
import { closePanels, openOnTop } from '../navigation';
import { Confirm } from '../panels/Confirm';
import { Button, Figures, Note } from '../panels/controls';
import { Panel } from '../panels/Modal';
import { Replay, SLIDER } from '../panels/Replay';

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
  const { features, helped, library } = spider;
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
  const costsNothing = helped || scores.length > 0;
  const watch = (): void =>
    openOnTop(spider, { name: costsNothing ? 'their-game' : 'confirm-watch' });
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

export function ConfirmWatch(): ReactNode {
  const { panels, setPanels } = useSpiderContext().spider;
  const words = useWords(panelText);
  return (
    <Confirm
      question={words('challenge.watch.question')}
      cost={words('challenge.watch.cost')}
      yes={words('challenge.watch.yes')}
      no={words('challenge.watch.no')}
      onYes={() => setPanels([...panels.slice(0, -1), { name: 'their-game' }])}
    />
  );
}

/** The sender's win, step by step, with an arrow for the step that comes next. */
export function TheirGame(): ReactNode {
  const { watchChallenge, summary } = useSpiderContext().spider;
  const words = useWords(panelText);
  const [link] = useState(() => parseLink(summary!.challenge?.link ?? ''));
  const [step, setStep] = useState(0);
  const win = link.ok ? link.value.win : null;
  const steps = useMemo(() => (win ? stepsOf(win) : []), [win]);
  useLayoutEffect(() => void (win && watchChallenge()), [win, watchChallenge]);
  if (!win) return <BrokenLink cause="damaged" />;
  return (
    <Panel title={words('challenge.theirGame')} shape="screen" startOn={SLIDER}>
      <Replay game={win} step={step} onStep={setStep} marks={steps.slice(step, step + 1)} />
    </Panel>
  );
}

/** The menu's way back to the challenge. After a win, the scores have been compared already. */
export function ChallengeLink(): ReactNode {
  const { spider } = useSpiderContext();
  const words = useWords(panelText);
  const { challenge, outcome } = spider.summary!;
  const name = outcome === 'unfinished' ? 'challenge' : 'their-game';
  return (
    challenge && (
      <Button
        action="challenge"
        look="link"
        icon="harder"
        onPress={() => openOnTop(spider, { name })}
      >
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
      onPress={() => openOnTop(spider, { name: 'their-game' })}
    >
      {stats ? words(`challenge.${result}`, values) : words('challenge.watch')}
    </Button>
  );
}
