import type { ReactNode } from 'react';
import type { Dialog } from '../control/interface-state';

export function Dialogs({ dialog }: { dialog: Dialog }): ReactNode {
  return <div role="dialog">{dialog.name}</div>;
}
