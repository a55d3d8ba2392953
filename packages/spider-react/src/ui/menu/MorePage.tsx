// The menu's second level: what players need now and then.
import { status } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import { panelText } from '../../messages/panels';
import { tableText } from '../../messages/table';
import { useLanguage, useWords } from '../../messages/use-words';
import { useSpiderContext } from '../context';
import { Group } from '../panels/controls';
import { Panel } from '../panels/Modal';
import { ShareRows } from '../share/SharePage';
import { PanelLink, useIsOffered } from './PanelLink';

/** A game with no step has nothing to look back on, and a won one has only that. */
function StudyLinks(): ReactNode {
  const { game } = useSpiderContext();
  const language = useLanguage();
  const isOffered = useIsOffered();
  const [hasSteps, isOpen] = [stepCount(game) > 0, status(game) !== 'won'];
  const links = (
    [
      ['review', tableText('review'), hasSteps],
      ['timeline', panelText('timeline.title'), hasSteps && isOpen],
      ['unseen', panelText('unseen.title'), isOpen],
    ] as const
  ).filter(([name, , applies]) => applies && isOffered(name));
  if (links.length === 0) return null;
  return (
    <Group title={panelText('study.title')(language)}>
      <div className="spider-list">
        {links.map(([name, title]) => (
          <PanelLink key={name} to={{ name }} action={name}>
            {title(language)}
          </PanelLink>
        ))}
      </div>
    </Group>
  );
}

export function MorePage(): ReactNode {
  const words = useWords(panelText);

  return (
    <Panel title={words('menu.more')}>
      <div className="spider-list">
        <ShareRows />
        {(['by-number', 'position', 'backup'] as const).map((name) => (
          <PanelLink key={name} to={{ name }} action={name}>
            {words(`menu.${name}`)}
          </PanelLink>
        ))}
      </div>
      <StudyLinks />
    </Panel>
  );
}
