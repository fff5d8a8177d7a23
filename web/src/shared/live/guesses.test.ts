import { expect, onTestFinished, test, vi } from 'vitest';
import { CODE, FakeRoom, settle } from './fake-room';
import { LiveSitting } from './sitting.svelte';

vi.mock('../text', () => ({ t: (id: string) => id }));
vi.mock('../sound', () => ({ play: () => {} }));

test('people at one screen who let three tries go by are not asked again until they tap the bench', async () => {
  const room = new FakeRoom('seat-0', 'seat-1');
  const sitting = new LiveSitting(CODE, 'play');
  onTestFinished(() => sitting.close());
  await room.deliver();
  const { guesses } = sitting;

  async function whoIsAsked(): Promise<number | undefined> {
    void guesses.invite('ice/angler');
    const { asked } = guesses;
    await settle(2900);
    guesses.settle(true);
    return asked;
  }

  expect(guesses.asked).toBeUndefined();
  for (const asked of [1, 1, 1, undefined]) expect(await whoIsAsked()).toBe(asked);
  guesses.wake();
  expect(await whoIsAsked()).toBe(1);
  expect(guesses.tallies).toEqual({});
});

test('a guess at real dice that were mistyped waits for the right ones, and earns one star at most', async () => {
  const room = new FakeRoom('seat-0', 'seat-1');
  const sitting = new LiveSitting(CODE, 'play');
  onTestFinished(() => sitting.close());
  await room.deliver();
  const { guesses } = sitting;

  void guesses.invite('jelly/diver');
  guesses.guess(true);
  guesses.settle(true);
  guesses.takeBack(true);
  expect([guesses.tallies, guesses.invited]).toEqual([{}, []]);
  guesses.settle(false);
  expect(guesses.tallies).toEqual({ 1: { right: 0, made: 1 } });

  void guesses.invite('jelly/diver');
  guesses.takeBack(false);
  expect(guesses.isTryOn).toBe(false);
});
