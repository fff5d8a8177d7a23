import { beforeEach, expect, test, vi } from 'vitest';
import { settings } from '../settings.svelte';
import { chooseLanguage, errorText, hasText, language, t } from '.';
import { pickLanguage } from './languages';

beforeEach(() => {
  vi.stubGlobal('document', { documentElement: {} });
  vi.stubGlobal('navigator', { languages: ['tlh', 'ru-RU'] });
});

test.each([
  [['uk-UA', 'ru'], 'uk'],
  [['ru-UA', 'uk'], 'ru'],
  [['tlh', 'UK', 'en'], 'uk'],
  [['en-UK'], 'en'],
  [['rue', 'tlh'], 'en'],
  [[], 'en'],
])('a device set to %j gets %s', (device, expected) => {
  expect(pickLanguage(null, device)).toBe(expected);
});

test('a choice beats the device, until it is taken back', async () => {
  await chooseLanguage('uk');
  expect([t('common-close'), document.documentElement.lang, settings.language]).toEqual([
    'Закрити',
    'uk',
    'uk',
  ]);
  await chooseLanguage(null);
  expect([t('common-close'), document.documentElement.lang, settings.language]).toEqual([
    'Закрыть',
    'ru',
    null,
  ]);
});

test('of two quick choices the later stands', async () => {
  await Promise.all([chooseLanguage('en'), chooseLanguage('uk')]);
  expect([language(), settings.language]).toEqual(['uk', 'uk']);
});

test('a missing text or variable is logged, and an unknown error still gets a sentence', async () => {
  const logged = vi.spyOn(console, 'error').mockImplementation(() => {});
  await chooseLanguage('en');
  expect(hasText('nowhere')).toBe(false);
  expect(t('nowhere')).toBe('nowhere');
  t('common-more');
  expect(errorText({ code: 'kraken' })).toBe('Something went wrong (kraken). Try again.');
  expect(logged).toHaveBeenCalledTimes(3);
});
