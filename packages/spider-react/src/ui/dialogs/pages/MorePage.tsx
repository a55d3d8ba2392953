// The menu's second level: what players need now and then.
import { status, view } from '@spider-solitaire/core';
import { stepCount } from '@spider-solitaire/core/internal';
import type { ReactNode } from 'react';
import { dialogText } from '../../../messages/dialogs';
import { studyText } from '../../../messages/study';
import { tableText } from '../../../messages/table';
import { useLanguage, useWords } from '../../../messages/use-words';
import { useSpiderContext } from '../../context';
import { absolute } from '../address';
import { Button, Group, Note } from '../controls';
import { CopyButton } from '../Feedback';
import { Panel } from '../Modal';
import { ShareButton } from '../share/ShareButton';
import { useHasPage, type PageProps } from './page';

/** A game with no step has nothing to look back on, and a won one has only that. */
function StudyLinks({ game, onOpen }: Pick<PageProps, 'game' | 'onOpen'>): ReactNode {
  const language = useLanguage();
  const hasPage = useHasPage();
  const [hasSteps, isOpen] = [stepCount(game) > 0, status(game) !== 'won'];
  const links = (
    [
      ['review', tableText('review'), hasSteps],
      ['timeline', studyText('timeline.title'), hasSteps && isOpen],
      ['unseen', studyText('unseen.title'), isOpen],
    ] as const
  ).filter(([name, , applies]) => applies && hasPage(name));
  if (links.length === 0) return null;
  return (
    <Group title={studyText('study.title')(language)}>
      <div className="spider-list">
        {links.map(([name, title]) => (
          <Button key={name} action={name} look="link" icon={name} onPress={() => onOpen(name)}>
            {title(language)}
          </Button>
        ))}
      </div>
    </Group>
  );
}

export function MorePage({ game, startOn, onOpen, onBack }: PageProps): ReactNode {
  const { commands, features, host } = useSpiderContext();
  const { dealUrl } = host;
  const words = useWords(dialogText);
  const tableWords = useWords(tableText);
  const hasPage = useHasPage();
  const { suits, deal } = view(game);

  return (
    <Panel title={words('menu.more')} startOn={startOn} onBack={onBack}>
      <div className="spider-list">
        <ShareButton game={game} look="row" />
        {dealUrl && deal !== null && (
          <CopyButton
            action="copy-link"
            look="row"
            icon="link"
            note={words('menu.copyLink.note')}
            text={() => absolute(dealUrl({ suits, deal }))}
          >
            {words('menu.copyLink')}
          </CopyButton>
        )}
        {(['by-number', 'position', 'backup'] as const).filter(hasPage).map((name) => (
          <Button key={name} action={name} look="link" icon={name} onPress={() => onOpen(name)}>
            {words(`menu.${name}`)}
          </Button>
        ))}
      </div>
      <StudyLinks game={game} onOpen={onOpen} />
      {features.solver && status(game) !== 'won' && (
        <Group title={words('menu.solver')}>
          <Note>{words('menu.solver.note')}</Note>
          <div className="spider-list">
            {features.undo && (
              <Button
                action="take-back"
                look="row"
                icon="take-back"
                onPress={() => commands.ask('take-back')}
              >
                {tableWords('takeMeBack')}
              </Button>
            )}
            <Button action="show" look="row" icon="show" onPress={() => commands.ask('show')}>
              {words('menu.show')}
            </Button>
          </div>
        </Group>
      )}
    </Panel>
  );
}
