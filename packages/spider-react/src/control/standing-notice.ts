import type { Status } from '#core/rules/status';
import type { Trouble } from '../keeping/types';
import { tableKeyOr, tableText } from '../messages/table';
import type { Controller } from './controller';
import type { Notice, Offer } from './interface-state';

/** The ways out of a dead end. */
export function waysOut(controller: Controller): Offer[] {
  const back: Offer[] = [
    { action: 'undo', label: tableText('undo'), run: () => controller.act({ type: 'undo' }) },
    { action: 'take-back', label: tableText('takeMeBack'), run: () => controller.ask('take-back') },
  ];
  return [
    ...back,
    { action: 'restart', label: tableText('restart'), run: controller.restart },
    newGameOffer(controller),
  ];
}

function newGameOffer(controller: Controller): Offer {
  return { action: 'new', label: tableText('newGame'), run: () => controller.newGame() };
}

/** The notice that holds for as long as its cause does. */
export function standingNotice(
  controller: Controller,
  status: Status | null,
  trouble: Trouble | null,
): Notice | null {
  if (status === 'stuck') return { text: tableText('stuck'), offers: waysOut(controller) };
  if (status === 'won') return { text: tableText('won'), offers: [newGameOffer(controller)] };
  if (!trouble) return null;
  const cause = tableKeyOr(`damage.${'cause' in trouble && trouble.cause}`, 'damage.other');
  return {
    text: tableText(`trouble.${trouble.code}`, { cause: tableText(cause) }),
    offers: [
      { action: 'dismiss', label: tableText('dismiss'), run: controller.keeper.dismissTrouble },
    ],
  };
}
