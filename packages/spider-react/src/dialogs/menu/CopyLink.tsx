import type { ReactNode } from 'react';
import type { Game } from '#core/rules/game';
import { useSurroundings, useWords } from '../../component/context';
import { dialogText } from '../../messages/dialogs';
import { CopyButton } from '../parts/CopyButton';

/** A link such as `?deal=5` would mean nothing once it is pasted somewhere else. */
function absolute(link: unknown): string | undefined {
  if (!link) return undefined;
  const text = String(link);
  try {
    return /^[a-z][\w+.-]*:/i.test(text) ? text : new URL(text, document.baseURI).href;
  } catch {
    return text;
  }
}

export function CopyLink({ game: { suits, deal } }: { game: Game }): ReactNode {
  const { dealUrl } = useSurroundings().host;
  const words = useWords(dialogText);
  if (!dealUrl || deal === null) return null;
  return (
    <CopyButton
      action="copy-link"
      look="row"
      icon="link"
      text={() => absolute(dealUrl({ suits, deal }))}
    >
      {words('menu.copyLink')}
    </CopyButton>
  );
}
