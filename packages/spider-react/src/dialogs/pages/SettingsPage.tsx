import { useId, type ReactNode } from 'react';
import { useKept, useSurroundings, useWords } from '../../component/context';
import type { Settings } from '../../keeping/settings';
import { dialogText } from '../../messages/dialogs';
import { builtInLocale } from '../../messages/language';
import { Choice } from '../parts/Choice';
import { Group } from '../parts/Group';
import { LANGUAGE_NAMES } from '../parts/languages';
import { Panel } from '../shell/Panel';
import type { PageProps } from './page';

const LOCALES = ['vi', 'en'] as const;
const THEMES = ['auto', 'light', 'dark'] as const;
const TABLES = ['green', 'blue', 'wine', 'slate'] as const;
const BACKS = ['red', 'blue', 'black'] as const;

function Switch({
  name,
}: {
  name: Exclude<keyof Settings, 'theme' | 'table' | 'back'>;
}): ReactNode {
  const { keeper } = useSurroundings().controller;
  const words = useWords(dialogText);
  const id = useId();
  const isOn = useKept(({ settings }) => settings[name]);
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
        onChange={() => keeper.changeSettings({ [name]: !isOn })}
      />
    </label>
  );
}

function Looks(): ReactNode {
  const { changeSettings } = useSurroundings().controller.keeper;
  const words = useWords(dialogText);
  const settings = useKept((kept) => kept.settings);
  return (
    <>
      <Choice
        name="theme"
        title={words('settings.theme')}
        options={THEMES.map((value) => ({ value, label: words(`settings.theme.${value}`) }))}
        value={settings.theme}
        onChoose={(theme) => changeSettings({ theme })}
      />
      <Choice
        name="table"
        title={words('settings.table')}
        options={TABLES.map((value) => ({
          value,
          label: words(`settings.table.${value}`),
          swatch: <span className="spider-swatch" data-felt={value} />,
        }))}
        value={settings.table}
        onChoose={(table) => changeSettings({ table })}
      />
      <Choice
        name="back"
        title={words('settings.back')}
        options={BACKS.map((value) => ({
          value,
          label: words(`settings.back.${value}`),
          swatch: <span className="spider-card" data-back={value} data-showing="" />,
        }))}
        value={settings.back}
        onChoose={(back) => changeSettings({ back })}
      />
    </>
  );
}

export function SettingsPage({ onBack }: PageProps): ReactNode {
  const { host, language } = useSurroundings();
  const words = useWords(dialogText);
  return (
    <Panel title={words('menu.settings')} shape="wide-sheet" onBack={onBack}>
      <div className="spider-halves">
        <div className="spider-stack">
          {host.onLocaleChange && (
            <Choice
              name="language"
              title={words('settings.language')}
              options={LOCALES.map((value) => ({
                value,
                label: LANGUAGE_NAMES[value],
                lang: value,
              }))}
              value={builtInLocale(language.locale)}
              onChoose={host.onLocaleChange}
            />
          )}
          <Looks />
        </div>
        <Group title={words('settings.play')}>
          <div>
            <Switch name="fourColours" />
            <Switch name="sound" />
            <Switch name="clock" />
            <Switch name="leftHanded" />
            <Switch name="twoTaps" />
            <Switch name="shortcuts" />
            <Switch name="anyDeal" />
          </div>
        </Group>
      </div>
    </Panel>
  );
}
