import type { Decorator, Meta, StoryObj } from '@storybook/react-vite';
import { fn } from 'storybook/test';
import { argTypes } from './arg-types';
import { SIZES } from './sizes';
import { StoryGame, type StoryArgs } from './StoryGame';

export type Story = StoryObj<StoryArgs>;
export type Stories = Meta<StoryArgs>;

/** A host's page. The toolbar sets its language and theme, which a story's own props override. */
const onAPage: Decorator<StoryArgs> = (Story, { args: { size, ...args }, globals }) => {
  const theme = args.theme ?? globals.theme;
  return (
    <div className="stage" lang={globals.locale} style={{ colorScheme: globals.theme }}>
      <div className="stage-box" style={SIZES[size ?? 'fill']}>
        <Story args={{ ...args, theme, locale: args.locale ?? globals.locale }} />
      </div>
    </div>
  );
};

/** A host's page for what sizes itself: a diagram, a card or a whole example. */
export const onAPlainPage: Decorator = (Story, { globals }) => (
  <div className="stage stage-plain" lang={globals.locale} style={{ colorScheme: globals.theme }}>
    <Story />
  </div>
);

/** What every file of stories of the whole game shares. */
export const stage = {
  render: (args) => <StoryGame {...args} />,
  decorators: [onAPage],
  argTypes,
  args: { size: 'fill', onChange: fn(), onWin: fn(), onEvent: fn() },
} satisfies Stories;
