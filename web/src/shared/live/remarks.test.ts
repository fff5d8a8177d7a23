import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Cheers, Remarks } from './remarks.svelte';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a remark has its whole time, even when it is the last one said again', () => {
  const [remarks, remark] = [new Remarks(), { id: 'again' }];
  remarks.say(remark);
  vi.advanceTimersByTime(4000);
  remarks.say(remark);
  vi.advanceTimersByTime(4999);
  expect(remarks.current).toBe(remark);
  vi.advanceTimersByTime(1);
  expect(remarks.current).toBeNull();
});

test('each seat shows its latest cheer for three seconds', () => {
  const cheers = new Cheers();
  cheers.show(0, 'clap');
  cheers.show(1, 'wow');
  vi.advanceTimersByTime(2000);
  cheers.show(0, 'clap');
  vi.advanceTimersByTime(1000);
  expect([cheers.of(0), cheers.of(1)]).toEqual(['clap', null]);
  vi.advanceTimersByTime(2000);
  expect(cheers.of(0)).toBeNull();
});
