import { useEffect, useState, type ReactNode } from 'react';
import { useInterface, useSurroundings } from '../component/context';

type DialogsModule = typeof import('../dialogs/Dialogs');

/** Loads the dialogs when the first is opened. React.lazy would never try again after a failure. */
export function DialogLoader(): ReactNode {
  const { controller } = useSurroundings();
  const dialog = useInterface((ui) => ui.dialog);
  const [loaded, setLoaded] = useState<DialogsModule>();

  useEffect(() => {
    if (!dialog || loaded) return;
    let isWanted = true;
    import('../dialogs/Dialogs').then(setLoaded, () => {
      if (!isWanted) return;
      controller.openDialog(null);
      controller.reportLoadFailure(() => controller.openDialog(dialog));
    });
    return () => {
      isWanted = false;
    };
  }, [controller, dialog, loaded]);

  return dialog && loaded && <loaded.Dialogs dialog={dialog} />;
}
