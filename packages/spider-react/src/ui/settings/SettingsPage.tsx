import { useId, useState, type ReactNode } from 'react';
import { SpiderCard } from '../../cards/SpiderCard';
import { panelText, type PanelKey } from '../../messages/panels';
import { useLanguage, useWords } from '../../messages/use-words';
import { SETTINGS, type SpiderSettings } from '../../settings';
import { useSpiderContext } from '../context';
import { PanelLink } from '../menu/PanelLink';
import { Confirm } from '../panels/Confirm';
import { Choice, Fold, Group } from '../panels/controls';
import { Panel } from '../panels/Modal';
import { languageName, shownLocale } from './languages';

type NamesOf<Value> = {
  [Name in keyof SpiderSettings]: SpiderSettings[Name] extends Value ? Name : never;
}[keyof SpiderSettings];
/** A setting can have a control here once it has its words. */
type Worded<Name> = Name extends string
  ? `settings.${Name}` extends PanelKey
    ? Name
    : never
  : never;
type ChoiceName = Worded<NamesOf<string>>;

function swatch(name: ChoiceName, value: string): ReactNode {
  if (name === 'table') return <span className="spider-swatch" data-felt={value} />;
  if (name !== 'back') return undefined;
  return (
    <span data-back={value}>
      <SpiderCard />
    </span>
  );
}

function Options({ name }: { name: ChoiceName }): ReactNode {
  const { settings, changeSettings } = useSpiderContext().spider;
  const words = useWords(panelText);
  const options = SETTINGS[name].values.map((value) => ({
    value,
    label: words(`settings.${name}.${value}` as PanelKey),
    swatch: swatch(name, value),
  }));
  return (
    <Choice
      name={name}
      title={words(`settings.${name}`)}
      options={options}
      value={settings[name]}
      onChoose={(value) => changeSettings({ [name]: value })}
    />
  );
}

function Switch({ name }: { name: Worded<NamesOf<boolean>> }): ReactNode {
  const { settings, changeSettings } = useSpiderContext().spider;
  const words = useWords(panelText);
  const id = useId();
  return (
    <label className="spider-switch">
      <span id={id} dir="auto">
        {words(`settings.${name}`)}
      </span>
      <span id={`${id}-note`} className="spider-aside" dir="auto">
        {words(`settings.${name}.note`)}
      </span>
      <input
        type="checkbox"
        role="switch"
        form=""
        data-setting={name}
        aria-labelledby={id}
        aria-describedby={`${id}-note`}
        checked={settings[name]}
        onChange={() => changeSettings({ [name]: !settings[name] })}
      />
    </label>
  );
}

function Languages(): ReactNode {
  const { spider, host } = useSpiderContext();
  const shown = shownLocale(useLanguage(), host.locales);
  const words = useWords(panelText);
  const tags = [...new Set([...host.locales, shown])];
  if (tags.length < 2) return null;
  const options = tags.map((value) => ({ value, label: languageName(value), lang: value }));
  return (
    <Choice
      name="language"
      title={words('settings.language')}
      options={options}
      value={shown}
      onChoose={(chosen) => {
        spider.changeSettings({ keepsLanguage: true });
        host.onLocaleChange(chosen);
      }}
    />
  );
}

export function SettingsPage(): ReactNode {
  const { features } = useSpiderContext().spider;
  const [inside, setInside] = useState<HTMLElement | null>(null);
  // A colour that the site has set comes before the player's, so choosing one would do nothing.
  const isFree = (variable: string): boolean =>
    !inside || !getComputedStyle(inside).getPropertyValue(variable);
  const words = useWords(panelText);
  return (
    <Panel title={words('menu.settings')} shape="wide-sheet">
      <div ref={setInside} className="spider-halves">
        <div className="spider-stack">
          <Languages />
          <div className="spider-list">
            <Switch name="largePrint" />
            <Switch name="sound" />
          </div>
        </div>
        <div className="spider-stack">
          <Options name="theme" />
          {isFree('--spider-felt') && <Options name="table" />}
        </div>
      </div>
      <Fold title={words('settings.others')}>
        <div className="spider-halves">
          <div className="spider-stack">
            <Group title={words('settings.cards')}>
              <div className="spider-list">
                <Switch name="showRuns" />
                <Switch name="fourColours" />
              </div>
            </Group>
            {isFree('--spider-back') && <Options name="back" />}
            <Options name="speed" />
          </div>
          <Group title={words('settings.play')}>
            <div className="spider-list">
              {features.stats && <Switch name="clock" />}
              <Switch name="leftHanded" />
              <Switch name="twoTaps" />
              <Switch name="mixedRuns" />
              <Switch name="shortcuts" />
            </div>
          </Group>
        </div>
      </Fold>
      <div className="spider-list">
        <PanelLink to={{ name: 'backup' }} action="backup">
          {words('menu.backup')}
        </PanelLink>
        <PanelLink to={{ name: 'confirm-clear' }} action="clear">
          {words('clear.open')}
        </PanelLink>
      </div>
    </Panel>
  );
}

export function ConfirmClear(): ReactNode {
  const { clear, boardProps } = useSpiderContext().spider;
  const words = useWords(panelText);
  const [hasFailed, setFailed] = useState(false);

  function erase(): void {
    setFailed(false);
    clear().then(
      () => boardProps.onMessage({ text: panelText('clear.done'), kind: 'info' }),
      () => setFailed(true),
    );
  }

  return (
    <Confirm
      question={words('clear.question')}
      cost={words('clear.cost')}
      yes={words('clear.yes')}
      no={words('clear.no')}
      report={hasFailed ? { text: panelText('clear.failed'), isFault: true } : null}
      onYes={erase}
    />
  );
}
