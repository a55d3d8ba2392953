import type { ReactNode } from 'react';
import { linkFault, shareText } from '../../../messages/share';
import { tableText } from '../../../messages/table';
import { useLanguage, useWords } from '../../../messages/use-words';
import { useSpiderContext } from '../../context';
import { Button, Note } from '../controls';
import { Panel } from '../Modal';

/** `cause` is the code of the error from `parseLink`. */
export function BrokenLink({ cause }: { cause: string }): ReactNode {
  const { commands } = useSpiderContext();
  const language = useLanguage();
  const words = useWords(shareText);
  const tableWords = useWords(tableText);
  return (
    <Panel
      title={words('link.title')}
      summary={linkFault(cause)(language)}
      shape="card"
      startOn='[data-action="dismiss"]'
    >
      <Note>{words('link.safe')}</Note>
      <Button action="dismiss" isMain onPress={() => commands.openDialog(null)}>
        {tableWords('dismiss')}
      </Button>
    </Panel>
  );
}
