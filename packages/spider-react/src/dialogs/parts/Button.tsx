import type { ReactNode } from 'react';
import type { Suits } from '#core/rules/card';
import { Icon } from '../../chrome/Icon';
import { ICONS, type IconName } from './icons';

interface ButtonProps {
  /** Its `data-action`. */
  action: string;
  /** A `tile` has its icon above its words; a `row` is a line in a list. */
  look?: 'tile' | 'row';
  icon?: IconName;
  level?: Suits;
  isMain?: boolean;
  /** It looks idle, but a press still says why nothing happens. */
  isIdle?: boolean;
  onPress(): void;
  children: ReactNode;
}

export function Button(props: ButtonProps): ReactNode {
  const { action, look, icon, level, isMain, isIdle, onPress, children } = props;
  return (
    <button
      type="button"
      className={look ? `spider-button spider-${look}` : 'spider-button'}
      data-action={action}
      data-level={level}
      data-main={isMain ? '' : undefined}
      data-idle={isIdle ? '' : undefined}
      onClick={onPress}
    >
      {icon && <Icon path={ICONS[icon]} />}
      <span dir="auto">{children}</span>
    </button>
  );
}
