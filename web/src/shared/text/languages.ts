import FACTS from 'virtual:languages';
import type { components } from '../api/schema';

/** The name of a folder in `locales/`. */
export type Language = NonNullable<components['schemas']['PrintRequest']['language']>;

export const LANGUAGES = Object.keys(FACTS) as Language[];

/** For a `Choice`. Each is named in its own words, so that it can be found from any other. */
export const LANGUAGE_OPTIONS = LANGUAGES.map((value) => ({ value, label: FACTS[value].name, lang: value }));

/** Which of our languages a tag such as `uk-UA` or `ru_RU` names, if any. Some Android voices say `ukr`. */
export function languageOf(written: string): Language | undefined {
  const tag = written.trim().toLowerCase().replace(/_/g, '-');
  const [word] = tag.split('-');
  return (
    LANGUAGES.find((language) => language.toLowerCase() === tag) ??
    LANGUAGES.find((language) => language.split('-')[0] === word) ??
    LANGUAGES.find((language) => FACTS[language].spellings.includes(word))
  );
}

/** The chosen language, or else the first of the device's that we have, or else English. */
export function pickLanguage(chosen: Language | null, device: readonly string[]): Language {
  return chosen ?? device.map(languageOf).find(Boolean) ?? 'en';
}
