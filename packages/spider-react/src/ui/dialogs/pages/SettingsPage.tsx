import { useId, type ReactNode } from 'react';
import { SpiderCard } from '../../../cards/SpiderCard';
import { dialogText, LANGUAGE_NAMES, type DialogKey } from '../../../messages/dialogs';
import { builtInLocale } from '../../../messages/language';
import { useLanguage, useWords } from '../../../messages/use-words';
import type { Prompt, Settings } from '../../../storage/settings';
import { useSessionState, useSpiderContext } from '../../context';
import { Choice, Group } from '../controls';
import { Panel } from '../Modal';
import type { PageProps } from './page';

const OPTIONS = {
  theme: ['auto', 'light', 'dark'],
  table: ['green', 'blue', 'wine', 'slate'],
  back: ['red', 'blue', 'black'],
  speed: ['slow', 'normal', 'fast', 'off'],
} as const;
type ChoiceName = keyof typeof OPTIONS;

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
  const { session } = useSpiderContext();
  const words = useWords(dialogText);
  const chosen = useSessionState(({ settings }) => settings[name]);
  const options = OPTIONS[name].map((value) => ({
    value,
    label: words(`settings.${name}.${value}` as DialogKey),
    swatch: swatch(name, value),
  }));
  return (
    <Choice
      name={name}
      title={words(`settings.${name}`)}
      options={options}
      value={chosen}
      onChoose={(value) => session.changeSettings({ [name]: value })}
    />
  );
}

function Switch({
  name,
}: {
  name: Exclude<keyof Settings, ChoiceName | Prompt | 'grade'>;
}): ReactNode {
  const { session, commands } = useSpiderContext();
  const words = useWords(dialogText);
  const id = useId();
  const isOn = useSessionState(({ settings }) => settings[name]);

  function flip(): void {
    if (name === 'sound') commands.setSound(!isOn);
    else session.changeSettings({ [name]: !isOn });
  }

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
        checked={isOn}
        onChange={flip}
      />
    </label>
  );
}

function Languages(): ReactNode {
  const { onLocaleChange } = useSpiderContext().host;
  const { locale } = useLanguage();
  const words = useWords(dialogText);
  if (!onLocaleChange) return null;
  const options = (['vi', 'en'] as const).map((value) => ({
    value,
    label: LANGUAGE_NAMES[value],
    lang: value,
  }));
  return (
    <Choice
      name="language"
      title={words('settings.language')}
      options={options}
      value={builtInLocale(locale)}
      onChoose={onLocaleChange}
    />
  );
}

export function SettingsPage({ onBack }: PageProps): ReactNode {
  const { features } = useSpiderContext();
  const words = useWords(dialogText);
  return (
    <Panel title={words('menu.settings')} shape="wide-sheet" onBack={onBack}>
      <div className="spider-halves">
        <div className="spider-stack">
          <Group title={words('settings.cards')}>
            <div className="spider-list">
              <Switch name="largePrint" />
              <Switch name="showRuns" />
              <Switch name="fourColours" />
            </div>
          </Group>
          <Options name="table" />
          <Options name="back" />
          <Options name="theme" />
        </div>
        <div className="spider-stack">
          <Group title={words('settings.play')}>
            <div className="spider-list">
              <Switch name="sound" />
              {features.stats && <Switch name="clock" />}
              <Switch name="leftHanded" />
              <Switch name="twoTaps" />
              <Switch name="mixedRuns" />
              <Switch name="shortcuts" />
              {features.otherGames && <Switch name="anyDeal" />}
            </div>
          </Group>
          <Options name="speed" />
          <Languages />
        </div>
      </div>
    </Panel>
  );
}
