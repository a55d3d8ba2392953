// Well-known containers that a host may put the game in. Each is given `content` and `onClose`.
import * as Dialog from '@radix-ui/react-dialog';
import { createElement as h } from 'react';
import { Drawer } from 'vaul';

const style = { position: 'fixed', inset: '40px 0 0' };

const openIn =
  ({ Root, Portal, Content, Title }) =>
  (content, onClose) =>
    h(
      Root,
      { defaultOpen: true, onOpenChange: (isOpen) => isOpen || onClose() },
      h(
        Portal,
        null,
        h(
          Content,
          { id: 'game', style, 'aria-describedby': undefined },
          h(Title, { hidden: true }, 'Host'),
          content,
        ),
      ),
    );

export const radix = openIn(Dialog);
export const vaul = openIn(Drawer);
