import type { Message } from './language';

export const promptsEn = {
  'prompt.firstMove':
    'Tap {cards}, or drag it {target}. A card goes on the next rank up, and a run from K down to A in one suit leaves the table.',
  'prompt.rule':
    'Cards move from the end of one column onto the next rank up. When none can, deal.',
  'prompt.emptyColumn':
    'An empty column! Any card or run can go there, so use it to sort the others. Fill it before you deal.',
  'prompt.earlyDeal':
    'You could still have moved {cards} {target}. A deal covers every column, so make your useful moves first.',
} satisfies Record<string, Message>;
