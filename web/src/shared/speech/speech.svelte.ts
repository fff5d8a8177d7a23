import { untrack } from 'svelte';
import { onGesture } from '../input';
import { pace } from '../pace/pace.svelte';
import { settings } from '../settings.svelte';
import { language, t, type Params } from '../text';
import { languageOf } from '../text/languages';
import { withoutNameParams, withoutNames } from './privacy';
import { pickVoice, staysOnDevice, voicesOf } from './voices';

export interface Manner {
  /** Someone tapped to hear this, so it is read even when sound or speech is off. */
  asked?: boolean;
}

const RATE = 0.95;

/** Some browsers load their voices late and never say so. */
const LOOK_AGAIN_MS = [250, 1000, 3000, 8000];

/** `end` may never fire, so a sentence counts as read after the time that a slow voice would take. */
const longestReading = (text: string) => 1500 + text.length * 110;

let installed = $state.raw<SpeechSynthesisVoice[]>([]);
let privateNames: readonly string[] = [];
let unlocked = false;

/** The utterance is held because a browser may collect it in mid-sentence. */
let reading: { utterance: SpeechSynthesisUtterance; finish: () => void } | undefined;

/** The voices that could read the current language. Reactive. */
export function voices(): SpeechSynthesisVoice[] {
  return voicesOf(installed, language());
}

/** The voice that reads now, or `null` when the current language has none. Reactive. */
export function voice(): SpeechSynthesisVoice | null {
  return pickVoice(installed, language(), settings.voices[language()]);
}

/** Names that must not reach a remote voice, whichever sentence they turn up in. */
export function keepPrivate(names: readonly (string | null)[]): void {
  privateNames = names.filter((name) => name !== null);
}

/** Whether what is read aloud may leave this device, so that nothing which a family has typed may be in it. Reactive. */
export function isVoiceRemote(): boolean {
  const reader = voice();
  return reader !== null && !staysOnDevice(reader);
}

/** Whether sentences are read aloud unasked. Reactive. */
export function isReadingAloud(): boolean {
  return voice() !== null && settings.speech && !settings.muted;
}

export const isSpeaking = (): boolean => reading !== undefined;

export function hush(): void {
  if (!reading) return;
  reading.finish();
  speechSynthesis.cancel();
}

/** Reads a text aloud, cutting short the one before. Always resolves: at once when nothing is read. */
export function say(text: string, { asked = false }: Manner = {}): Promise<void> {
  return untrack(() => {
    const reader = voice();
    if (!reader || !(asked || (settings.speech && !settings.muted && !pace.isBrisk)))
      return Promise.resolve();
    return read(staysOnDevice(reader) ? text : withoutNames(text, privateNames, t('speech-someone')), reader);
  });
}

/** Reads the text with this id. A remote voice gets a neutral word in place of each name. */
export function speak(id: string, params: Params = {}, manner: Manner = {}): Promise<void> {
  return untrack(() =>
    say(t(id, isVoiceRemote() ? withoutNameParams(params, t('speech-someone')) : params), manner),
  );
}

function read(text: string, reader: SpeechSynthesisVoice): Promise<void> {
  return new Promise((resolve) => {
    const timer = setTimeout(finish, longestReading(text));
    function finish(): void {
      clearTimeout(timer);
      resolve();
    }
    try {
      hush();
      const utterance = new SpeechSynthesisUtterance(text);
      utterance.voice = reader;
      utterance.lang = reader.lang.replaceAll('_', '-');
      utterance.rate = RATE;
      utterance.onend = utterance.onerror = () => {
        if (reading?.utterance === utterance) reading = undefined;
        finish();
      };
      reading = { utterance, finish };
      speechSynthesis.speak(utterance);
    } catch {
      finish();
    }
  });
}

function lookForVoices(): void {
  const found = speechSynthesis.getVoices();
  const listing = (list: SpeechSynthesisVoice[]) => list.map(({ voiceURI }) => voiceURI).join();
  if (listing(found) !== listing(installed)) installed = found;
}

/** iOS reads nothing until one `speak` has been made inside a tap. */
function unlock(): void {
  if (!voice()) lookForVoices();
  if (unlocked || !voice()) return;
  unlocked = true;
  const silence = new SpeechSynthesisUtterance('');
  silence.voice = voice();
  silence.volume = 0;
  speechSynthesis.speak(silence);
}

export function startSpeech(): void {
  if (typeof speechSynthesis === 'undefined') return;
  lookForVoices();
  speechSynthesis.addEventListener?.('voiceschanged', lookForVoices);
  for (const ms of LOOK_AGAIN_MS) setTimeout(lookForVoices, ms);
  onGesture(unlock);
  addEventListener('pagehide', hush);

  const silent = $derived(settings.muted || !settings.speech);
  $effect.root(() => {
    $effect(() => {
      if (silent) hush();
    });
    $effect(() => {
      const current = language();
      if (reading && languageOf(reading.utterance.lang) !== current) hush();
    });
  });
}
