// How to play: the rules in pictures, some advice, and the keys.
import type { Face } from '@spider-solitaire/core';
import { Fragment, type ReactNode } from 'react';
import { Icon } from '../../board/Icon';
import { SpiderCard } from '../../cards/SpiderCard';
import { panelText } from '../../messages/panels';
import { useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { ICONS } from '../panels/icons';
import { Panel } from '../panels/Modal';

/** Faces such as `? 8S 7S`, where `?` lies face down. With none it is an empty column. */
function Pile({ faces, isRow }: { faces?: string; isRow?: boolean }): ReactNode {
  return (
    <div className="spider-sample" data-row={isRow ? '' : undefined}>
      {faces
        ?.split(' ')
        .map((face, place) =>
          face === '?' ? (
            <SpiderCard key={place} className="spider-sample-back" />
          ) : (
            <SpiderCard key={place} face={face as Face} largePrint={!isRow} />
          ),
        )}
    </div>
  );
}

const PICTURES = {
  goal: <Pile faces="KS QS JS TS 9S 8S 7S 6S 5S 4S 3S 2S AS" isRow />,
  move: (
    <>
      <Pile faces="? ? 7H" />
      <Icon path={ICONS.arrow} />
      <Pile faces="? 8S" />
    </>
  ),
  run: (
    <>
      <Pile faces="9S 8S 7S" />
      <Icon path={ICONS.check} />
      <Pile faces="9S 8H 7S" />
      <Icon path={ICONS.close} />
    </>
  ),
  gap: (
    <>
      <Pile faces="? KH QH" />
      <Icon path={ICONS.arrow} />
      <Pile />
    </>
  ),
  deal: (
    <>
      <Pile faces="?" />
      <Icon path={ICONS.arrow} />
      <Pile faces="6S 5S JH" />
      <Pile faces="? TH 2S" />
    </>
  ),
};

function Keys(): ReactNode {
  const { undo, hint } = useSpiderContext().spider.features;
  const words = useWords(panelText);
  const [control, shift] = [words('keycap.control'), words('keycap.shift')];
  const jobs = [
    ['cursor', ['←', '→', '↑', '↓']],
    ['column', ['1…0', words('keycap.home'), words('keycap.end')]],
    ['lift', [words('keycap.enter')]],
    ['putBack', [words('keycap.escape')]],
    ['deal', ['D', words('keycap.space')]],
    ['undo', ['U', `${control}+Z`]],
    ['redo', [`${control}+Y`, `${control}+${shift}+Z`]],
    ['hint', ['H']],
    ['fan', ['F']],
  ] as const;
  const isOffered: Record<string, boolean> = { undo, redo: undo, hint };
  return (
    <dl className="spider-keys">
      {jobs
        .filter(([job]) => isOffered[job] ?? true)
        .map(([job, keys]) => (
          <div key={job}>
            <dt>
              {keys.map((key) => (
                <Fragment key={key}>
                  <kbd>{key}</kbd>{' '}
                </Fragment>
              ))}
            </dt>
            <dd dir="auto">{words(`keys.${job}`)}</dd>
          </div>
        ))}
    </dl>
  );
}

function Topic({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="spider-topic">
      <h3 dir="auto">{title}</h3>
      {typeof children === 'string' ? <p dir="auto">{children}</p> : children}
    </div>
  );
}

export function GuidePage(): ReactNode {
  const { undo, hint, solver } = useSpiderContext().spider.features;
  const words = useWords(panelText);
  return (
    <Panel title={words('menu.how-to-play')} shape="wide-sheet">
      {(Object.keys(PICTURES) as (keyof typeof PICTURES)[]).map((name) => (
        <div key={name} className="spider-topic" data-topic={name}>
          <h3 dir="auto">{words(`guide.${name}`)}</h3>
          <div className="spider-picture" role="img" aria-label={words(`guide.${name}.picture`)}>
            {PICTURES[name]}
          </div>
          <p dir="auto">{words(`guide.${name}.text`)}</p>
        </div>
      ))}
      <div className="spider-topic spider-tips">
        <h3 dir="auto">{words('guide.advice')}</h3>
        <ol>
          {([1, 2, 3] as const).map((point) => (
            <li key={point} dir="auto">
              {words(`guide.advice.${point}`)}
            </li>
          ))}
        </ol>
      </div>
      <Topic title={words('guide.controls')}>{words('guide.controls.text')}</Topic>
      <Topic title={words('guide.stuck')}>
        {words(undo && hint && solver ? 'guide.stuck.text' : 'guide.stuck.plain')}
      </Topic>
      {hint && <Topic title={words('guide.coach')}>{words('guide.coach.text')}</Topic>}
      <Topic title={words('guide.score')}>
        {words(undo && hint ? 'guide.score.text' : 'guide.score.plain')}
      </Topic>
      <Topic title={words('guide.keys')}>
        <Keys />
      </Topic>
    </Panel>
  );
}
