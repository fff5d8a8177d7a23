import { languageOf, type Language } from '../text/languages';

export type Voice = Pick<SpeechSynthesisVoice, 'voiceURI' | 'name' | 'lang' | 'localService' | 'default'>;

/** Apple lists its joke and robot voices among the real ones, and often first. */
const NOVELTY =
  /eloquence|\b(albert|bad news|bahh|bells|boing|bubbles|cellos|fred|good news|jester|junior|organ|ralph|superstar|trinoids|whisper|wobble|zarvox)\b/i;

function rank(voice: Voice): number {
  const novelty = NOVELTY.test(`${voice.name} ${voice.voiceURI}`);
  return (voice.localService ? 0 : 4) + (novelty ? 2 : 0) + (voice.default ? 0 : 1);
}

/** The voices of this language and no other, each once, the most fitting first. */
export function voicesOf<V extends Voice>(all: readonly V[], language: Language): V[] {
  const own = all.filter((voice) => languageOf(voice.lang) === language);
  return [...new Map(own.map((voice) => [voice.voiceURI, voice])).values()].sort((a, b) => rank(a) - rank(b));
}

/** The voice a parent picked, or else the best on the device. A remote voice is never taken unasked. */
export function pickVoice<V extends Voice>(all: readonly V[], language: Language, picked?: string): V | null {
  const own = voicesOf(all, language);
  return own.find((voice) => voice.voiceURI === picked) ?? own.find((voice) => voice.localService) ?? null;
}

/** Android lists every language that its engine knows as local, and may speak a missing one over the network. */
export function staysOnDevice({ localService }: Voice, agent = navigator.userAgent): boolean {
  return localService && !/android/i.test(agent);
}
