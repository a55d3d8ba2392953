// Back closes the game's dialog, and otherwise leaves the game. A dialog and a link that is opened
// in this tab each add a step to the history. Those steps stay, since removing one takes time and
// could cancel a navigation, so Back passes through them.
import { currentStep, type HistoryStep, type Screen } from './screen.ts';

const depthNow = (): number => currentStep()?.depth ?? 0;

let closeDialog: (() => void) | undefined;
let lastDepth = depthNow();
/** After a step that was added with no tap or key, Chromium's Back skips every step of the page. */
let hasGesture = false;

function setStep(step: HistoryStep, how: 'pushState' | 'replaceState'): void {
  history[how](step, '');
  lastDepth = depthNow();
}

function addDialogStep(): void {
  const step = currentStep();
  if (!closeDialog || !hasGesture || step?.screen !== 'game' || step.isForDialog) return;
  setStep({ screen: 'game', isForDialog: true, depth: depthNow() + 1 }, 'pushState');
}

/** Takes what closes the dialog that has opened, or nothing when it has closed. */
export function followDialog(close?: () => void): void {
  closeDialog = close;
  addDialogStep();
}

export function watchForGestures(): void {
  function onGesture(event: Event): void {
    // Browsers do not count Escape or their own shortcuts, and one of those is Back.
    const { key, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
    if (key && (key === 'Escape' || altKey || ctrlKey || metaKey)) return;
    hasGesture = true;
    addDialogStep();
  }
  for (const type of ['pointerup', 'click', 'keydown']) addEventListener(type, onGesture, true);
}

/** Follows a move in the history from the screen `from`. A new step is neither Back nor Forward. */
export function followHistory(from: Screen, isNewStep: boolean): void {
  const staysOnGame = from === 'game' && currentStep()?.screen === 'game';
  if (staysOnGame && isNewStep) setStep({ screen: 'game', depth: lastDepth + 1 }, 'replaceState');
  const isBack = depthNow() < lastDepth;
  lastDepth = depthNow();
  if (!isNewStep) hasGesture = false;

  if (closeDialog) closeDialog();
  // There was nothing to close, so the player meant the step before.
  else if (staysOnGame && isBack) history.back();
}
