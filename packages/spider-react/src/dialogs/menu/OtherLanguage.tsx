import type { ReactNode } from 'react';
import { Icon } from '../../chrome/Icon';
import { useSurroundings } from '../../component/context';
import { builtInLocale } from '../../messages/language';
import { ICONS } from '../parts/icons';
import { LANGUAGE_NAMES } from '../parts/languages';

/** In the menu's head, so that it can be found without reading a word of the present language. */
export function OtherLanguage(): ReactNode {
  const { host, language } = useSurroundings();
  const { onLocaleChange } = host;
  const other = builtInLocale(language.locale) === 'vi' ? 'en' : 'vi';
  if (!onLocaleChange) return null;
  return (
    <button
      type="button"
      className="spider-button spider-language"
      data-action="language"
      lang={other}
      onClick={() => onLocaleChange(other)}
    >
      <Icon path={ICONS.language} />
      {LANGUAGE_NAMES[other]}
    </button>
  );
}
