import { useEffect, useEffectEvent, useRef } from 'react';
import { currentStep, type HistoryStep } from '../page/screen.ts';

/**
 * Makes Back close the game's dialog, by adding a step to the history when one opens. A dialog that
 * is closed in another way leaves its step for the next, since removing a step takes time and could
 * cancel a navigation. Returns what to call when a dialog opens or closes.
 */
export function useBackButton(closeDialog: () => void): (isOpen: boolean) => void {
  const isDialogOpen = useRef(false);
  const isOnDialogStep = useRef(!!currentStep()?.isForDialog);

  const onHistoryMove = useEffectEvent(({ state }: PopStateEvent) => {
    const step = currentStep();
    // A link that is opened in this tab is a new step, which comes with no state.
    const hasLeftDialogStep =
      state && isOnDialogStep.current && step?.screen === 'game' && !step.isForDialog;
    isOnDialogStep.current = !!step?.isForDialog;
    if (isDialogOpen.current) closeDialog();
    // There was nothing to close, so the player meant the step before.
    else if (hasLeftDialogStep) history.back();
  });
  useEffect(() => {
    const listener = (event: PopStateEvent): void => onHistoryMove(event);
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);

  return (isOpen) => {
    isDialogOpen.current = isOpen;
    if (!isOpen || isOnDialogStep.current || currentStep()?.screen !== 'game') return;
    history.pushState({ screen: 'game', isForDialog: true } satisfies HistoryStep, '');
    isOnDialogStep.current = true;
  };
}
