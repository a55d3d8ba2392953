import { playerAt } from './stage/player';
import * as positions from './stage/positions';
import { stage, type Stories, type Story } from './stage/stage';

export default {
  ...stage,
  title: 'Languages',
  args: { ...stage.args, position: positions.MID_GAME },
} satisfies Stories;

const DEAL = '[data-action="deal"]';

export const Vietnamese: Story = {
  args: { locale: 'vi' },
  play: ({ canvasElement }) => playerAt(canvasElement).expectText(DEAL, 'Chia bài'),
};

export const English: Story = {
  args: { locale: 'en' },
  play: ({ canvasElement }) => playerAt(canvasElement).expectText(DEAL, 'Deal'),
};

export const OneTextChanged: Story = {
  name: 'One text changed',
  args: { locale: 'en', messages: { deal: 'More cards' } },
  async play({ canvasElement }) {
    const player = playerAt(canvasElement);
    await player.expectText(DEAL, 'More cards');
    await player.expectText('[data-action="undo"]', 'Undo');
  },
};

export const AnotherLanguage: Story = {
  name: 'Another language',
  args: {
    locale: 'fr',
    messages: {
      deal: 'Distribuer',
      undo: 'Annuler',
      hint: 'Indice',
      moves: 'Coups',
      time: 'Temps',
      fan: 'Étaler',
      level: { one: '{count} couleur', other: '{count} couleurs' },
    },
  },
  play: ({ canvasElement }) =>
    playerAt(canvasElement).expectText('[data-action="difficulty"]', '2 couleurs'),
};
