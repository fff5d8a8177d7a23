import { MediaQuery } from 'svelte/reactivity';
import { stored } from './storage';
import { isLanguage, LANGUAGES, type Language } from './text/languages';

export const SPEEDS = ['slow', 'normal', 'fast', 'instant'] as const;
export type Speed = (typeof SPEEDS)[number];

interface Choices {
  /** `null` follows the device. Change it with `chooseLanguage`, which loads the texts too. */
  language: Language | null;
  /** Silences sounds and unasked speech alike. */
  muted: boolean;
  speech: boolean;
  /** The `voiceURI` that a parent picked, for each language. */
  voices: Partial<Record<Language, string>>;
  speed: Speed;
}

/** Each choice is checked alone, so that one bad value does not cost the rest. */
function parse(data: unknown): Choices {
  const saved = (data ?? {}) as Record<string, unknown>;
  const voices = (saved.voices ?? {}) as Record<string, unknown>;
  return {
    language: isLanguage(saved.language) ? saved.language : null,
    muted: saved.muted === true,
    speech: saved.speech !== false,
    voices: Object.fromEntries(
      LANGUAGES.filter((code) => typeof voices[code] === 'string').map((code) => [code, voices[code]]),
    ),
    speed: SPEEDS.find((speed) => speed === saved.speed) ?? 'normal',
  };
}

const store = stored('settings', { version: 1, fresh: () => parse({}), parse });
const reducedMotion = new MediaQuery('(prefers-reduced-motion: reduce)');
let choices = $state.raw(store.read());

/** This device's settings. Reading one is reactive. */
export const settings: Readonly<Choices & { reducedMotion: boolean }> = {
  get language() {
    return choices.language;
  },
  get muted() {
    return choices.muted;
  },
  get speech() {
    return choices.speech;
  },
  get voices() {
    return choices.voices;
  },
  get speed() {
    return choices.speed;
  },
  get reducedMotion() {
    return reducedMotion.current;
  },
};

export function changeSettings(change: Partial<Choices>): void {
  choices = { ...choices, ...change };
  store.update((saved) => ({ ...saved, ...change }));
}
