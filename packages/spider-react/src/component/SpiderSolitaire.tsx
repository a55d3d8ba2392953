import {
  forwardRef,
  useEffect,
  useImperativeHandle,
  useMemo,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { createController, type Controller } from '../control/controller';
import { createKeeper } from '../keeping/keeper';
import type { WinResult } from '../keeping/types';
import { Table } from '../table/Table';
import { checkProps } from './check-props';
import { SurroundingsContext, useSelected, type Surroundings } from './context';
import { ErrorBoundary } from './ErrorBoundary';
import { createHandle } from './handle';
import { createHost, type Host } from './host';
import type { SpiderSolitaireHandle, SpiderSolitaireProps } from './props';
import { useClientEffect } from './use-client-effect';
import { useLanguage } from './use-language';

const DEFAULT_STORAGE_KEY = 'spider-solitaire';

function storageKeyOf({ storageKey, defaultGame }: SpiderSolitaireProps): string | null {
  if (storageKey !== undefined) return storageKey;
  return defaultGame ? null : DEFAULT_STORAGE_KEY;
}

function assemble(props: SpiderSolitaireProps): {
  host: Host;
  controller: Controller;
  isGiven: boolean;
} {
  const host = createHost(props);
  const wins: WinResult[] = [];
  const keeper = createKeeper({
    storageKey: storageKeyOf(props),
    storage: props.storage ?? undefined,
    defaultSuits: props.defaultSuits ?? 1,
    defaultGame: props.defaultGame ?? undefined,
    onWin: (result) => wins.push(result),
  });
  const controller = createController(keeper, (game) => {
    host.callback('onChange')(game);
    // Last, because a host's `onWin` may well start the next game.
    wins.splice(0).forEach(host.callback('onWin'));
  });
  return { host, controller, isGiven: Boolean(props.defaultGame) };
}

const flag = (isOn: boolean): '' | undefined => (isOn ? '' : undefined);

function Root({
  props,
  handle,
}: {
  props: SpiderSolitaireProps;
  handle: Ref<SpiderSolitaireHandle>;
}): ReactNode {
  const root = useRef<HTMLDivElement>(null);
  const [{ host, controller, isGiven }] = useState(() => assemble(props));
  useClientEffect(() => host.update(props));
  useClientEffect(() => controller.start(), [controller]);
  useImperativeHandle(handle, () => createHandle(controller, () => root.current), [controller]);
  useEffect(() => {
    if (!globalThis.IntersectionObserver) return;
    const sight = new IntersectionObserver((entries) =>
      controller.keeper.setVisible(entries.at(-1)!.isIntersecting),
    );
    sight.observe(root.current!);
    return () => sight.disconnect();
  }, [controller]);

  const language = useLanguage(props, root);
  const hasLinks = Boolean(props.dealUrl);
  const offersLanguages = Boolean(props.onLocaleChange);
  const surroundings = useMemo(
    (): Surroundings => ({
      controller,
      language,
      host: {
        dealUrl: hasLinks ? host.callback('dealUrl') : undefined,
        onLocaleChange: offersLanguages ? host.callback('onLocaleChange') : undefined,
      },
    }),
    [controller, language, host, hasLinks, offersLanguages],
  );

  const settings = useSelected(controller.keeper, (kept) => kept.settings);
  const standing = useSelected(controller.ui, (ui) => ui.standing);
  const suits = useSelected(controller.ui, ({ game }) => game?.suits);

  return (
    <div
      ref={root}
      className={props.className ? `spider ${props.className}` : 'spider'}
      style={props.style}
      lang={language.locale}
      dir="ltr"
      translate="no"
      data-spider=""
      data-status={standing ?? undefined}
      data-suits={suits}
      data-theme={settings.theme === 'auto' ? (props.theme ?? 'auto') : settings.theme}
      data-table={settings.table}
      data-back={settings.back}
      data-four-colours={flag(settings.fourColours)}
      data-left-handed={flag(settings.leftHanded)}
    >
      {/* Never drawn on: as a replaced element it suggests a size, and yields to any that is given. */}
      <canvas className="spider-sizer" width={960} height={640} aria-hidden />
      <SurroundingsContext.Provider value={surroundings}>
        <ErrorBoundary language={language} onRetry={() => controller.openDialog(null)}>
          <Table showsFirstDeal={!isGiven} />
        </ErrorBoundary>
      </SurroundingsContext.Provider>
    </div>
  );
}

/** A complete game of Spider Solitaire. It needs no props, only its stylesheet. */
export const SpiderSolitaire = forwardRef<SpiderSolitaireHandle, SpiderSolitaireProps>(
  function SpiderSolitaire(given, handle): ReactNode {
    const { props, faults } = checkProps(given);
    useEffect(() => {
      if (faults) console.error(faults);
    }, [faults]);
    // Another storage key is another player's games. `defaultGame` counts on the first render only.
    return <Root key={String(props.storageKey)} props={props} handle={handle} />;
  },
);
