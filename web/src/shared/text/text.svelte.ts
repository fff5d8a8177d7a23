import type { FluentVariable } from '@fluent/bundle';
import { changeSettings, settings } from '../settings.svelte';
import { upgrade } from '../upgrade';
import { hasOwnTexts, loadBundles, type Bundles } from './bundles';
import { pickLanguage, type Language } from './languages';

/** Numbers choose plurals; a list is joined with commas; anything else becomes a string. */
export type Params = Readonly<Record<string, unknown>>;

/** A text that is not worded yet, so it follows a change of language. */
export interface Phrase {
  id: string;
  params?: Params;
}

export interface CodedError {
  code: string;
  params?: Params;
}

/** A language with its texts. */
export interface Wording {
  language: Language;
  bundles?: Bundles;
}

let shown = $state.raw<Wording>({ language: 'en' });
let latestRequest = 0;
let wantedLanguage: Language = 'en';
/** By the screens that have texts of their own, with '' for all others. */
const loads: Record<string, Promise<void>> = {};

/** The language on the screen now. Reactive. */
export function language(): Language {
  return shown.language;
}

export function hasText(id: string): boolean {
  return shown.bundles?.(id) !== undefined;
}

/** The text with this id, in the current language. Reactive. */
export function t(id: string, params: Params = {}): string {
  return wordIn(shown, id, params);
}

export function wordIn({ language, bundles }: Wording, id: string, params: Params = {}): string {
  const bundle = bundles?.(id);
  const pattern = bundle?.getMessage(id)?.value;
  if (!bundle || !pattern) {
    console.error(`There is no text "${id}" in ${language}.`);
    return id;
  }
  const errors: Error[] = [];
  const text = bundle.formatPattern(pattern, toVariables(params), errors);
  for (const error of errors) console.error(`Text "${id}" in ${language}: ${error.message}`);
  return text;
}

export function toVariables(params: Params): Record<string, FluentVariable> {
  return Object.fromEntries(Object.entries(params).map(([name, value]) => [name, toVariable(value)]));
}

function toVariable(value: unknown): FluentVariable {
  if (typeof value === 'number' || value instanceof Date) return value;
  return Array.isArray(value) ? value.join(', ') : String(value ?? '');
}

export function errorPhrase({ code, params }: CodedError): Phrase {
  const id = `error-${code}`;
  if (hasText(id)) return { id, params };
  console.error(`There is no text "${id}" in ${shown.language}.`);
  return { id: 'common-unknown-error', params: { code } };
}

export const textOf = ({ id, params }: Phrase): string => t(id, params);
export const errorText = (error: CodedError): string => textOf(errorPhrase(error));

/** Gives false when the texts cannot be fetched. Of two requests under way, the later one stands. */
async function show(wanted: Language): Promise<boolean> {
  const request = ++latestRequest;
  wantedLanguage = wanted;
  const bundles = await loadBundles(wanted, Object.keys(loads)).catch(() => null);
  if (bundles && request === latestRequest) {
    shown = { language: wanted, bundles };
    document.documentElement.lang = wanted;
  }
  return bundles !== null;
}

/** Switches language and remembers it; `null` follows the device. False if it could not be fetched. */
export async function chooseLanguage(choice: Language | null): Promise<boolean> {
  const loading = show(pickLanguage(choice, navigator.languages));
  const request = latestRequest;
  const loaded = (await loading) || (await upgrade.isFound);
  if (loaded && request === latestRequest) changeSettings({ language: choice });
  return loaded;
}

/** Every screen but the start page waits for this. */
export function loadAllTexts(screen = ''): Promise<void> {
  const key = hasOwnTexts(screen) ? screen : '';
  // One at a time, as of two under way the earlier would end with nothing shown.
  return (loads[key] ??= Promise.allSettled(Object.values(loads)).then(async () => {
    if ((await show(wantedLanguage)) || (await show(shown.language))) return;
    delete loads[key];
    throw new Error('The texts could not be fetched.');
  }));
}

/** Loads the first language. Nothing may call `t` before this is done. */
export async function startText(): Promise<void> {
  const follow = () => show(pickLanguage(settings.language, navigator.languages));
  addEventListener('languagechange', follow);
  if (!(await follow())) await show('en');
}

/** For a text that chooses its words by `[yes]` and `[no]`. */
export const yesOrNo = (isSo: boolean) => (isSo ? 'yes' : 'no');
