import type { SpiderSolitaireProps } from './props';

type Callbacks = Required<
  Pick<SpiderSolitaireProps, 'onChange' | 'onWin' | 'onLocaleChange' | 'dealUrl'>
>;

/** The latest props, behind functions that never change and never throw. */
export interface Host {
  update(props: SpiderSolitaireProps): void;
  callback<Name extends keyof Callbacks>(
    name: Name,
  ): (argument: Parameters<Callbacks[Name]>[0]) => ReturnType<Callbacks[Name]> | undefined;
}

export function createHost(first: SpiderSolitaireProps): Host {
  let props = first;
  return {
    update: (latest) => void (props = latest),
    callback: (name) => (argument) => {
      try {
        return (props[name] as ((argument: unknown) => never) | undefined)?.(argument);
      } catch (error) {
        console.error(`<SpiderSolitaire>: "${name}" threw.`, error);
      }
    },
  };
}
