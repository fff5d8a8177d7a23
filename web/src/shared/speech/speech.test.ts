import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { changeSettings } from '../settings.svelte';
import { chooseLanguage } from '../text';
import { hush, keepPrivate, say, speak, startSpeech } from '.';
import { withoutNameParams } from './privacy';
import { pickVoice, type Voice } from './voices';

function voice(name: string, lang: string, localService = true): Voice {
  return { name, voiceURI: name, lang, localService, default: false };
}

const RUSSIAN = voice('Milena', 'ru-RU');
const UKRAINIAN = voice('Lesya', 'uk_UA');
const REMOTE = voice('Polina', 'uk-UA', false);

let installed: Voice[];
let heard: string[];

class Utterance {
  voice?: Voice;
  constructor(public text: string) {}
}

/** A device whose voices never report the end of a sentence. */
function start(voices: Voice[]) {
  installed = voices;
  startSpeech();
}

beforeEach(async () => {
  heard = [];
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('addEventListener', () => {});
  vi.stubGlobal('SpeechSynthesisUtterance', Utterance);
  vi.stubGlobal('speechSynthesis', {
    getVoices: () => installed,
    speak: (utterance: Utterance) => heard.push(`${utterance.voice?.name}: ${utterance.text}`),
    cancel: () => {},
  });
  await chooseLanguage('uk');
  changeSettings({ muted: false, voices: {} });
  keepPrivate(['Оля', 'Max (5)', null]);
  vi.useFakeTimers();
});

afterEach(() => vi.useRealTimers());

test("Ukrainian is never read by another language's voice, even a picked one", async () => {
  start([RUSSIAN, voice('Daniel', 'en-UK')]);
  changeSettings({ voices: { uk: 'Milena' } });
  await say('Привіт', { asked: true });
  expect(heard).toEqual([]);
});

test('a voice that loads late, unannounced, is used', () => {
  start([]);
  installed = [RUSSIAN, UKRAINIAN];
  vi.advanceTimersByTime(1000);
  void speak('common-close');
  expect(heard).toEqual(['Lesya: Закрити']);
});

test('a remote voice reads only when picked, and hears no name', () => {
  start([REMOTE]);
  void say('Привіт');
  changeSettings({ voices: { uk: 'Polina' } });
  void say('Оля і Max (5), ваш хід');
  expect(heard).toEqual(['Polina: Гравець і Гравець, ваш хід']);
  expect(withoutNameParams({ name: 'Оля', toName: 'Max', fish: 2 }, '?')).toEqual({
    name: '?',
    toName: '?',
    fish: 2,
  });
});

test('a local voice is preferred, and says the name', () => {
  start([REMOTE, UKRAINIAN]);
  void say('Оля');
  expect(heard).toEqual(['Lesya: Оля']);
});

test('a joke voice is the last resort', () => {
  expect(pickVoice([voice('Bad News', 'en-US'), voice('Samantha', 'en-US')], 'en')?.name).toBe('Samantha');
});

test('when muted, only what is asked for is read', () => {
  start([UKRAINIAN]);
  changeSettings({ muted: true });
  void say('раз');
  void say('два', { asked: true });
  expect(heard).toEqual(['Lesya: два']);
});

test('a sentence is over when cut short, hushed, or long overdue', async () => {
  start([UKRAINIAN]);
  const over: string[] = [];
  const follow = (text: string) => void say(text).then(() => over.push(text));
  follow('раз');
  follow('два');
  hush();
  follow('три');
  await vi.advanceTimersByTimeAsync(500);
  expect(over).toEqual(['раз', 'два']);
  await vi.advanceTimersByTimeAsync(3000);
  expect(over).toEqual(['раз', 'два', 'три']);
});
