import { expect, test, vi } from 'vitest';
import { Playback } from '../table/playback.svelte';
import { LiveCoach } from './coach.svelte';
import { FakeRoom, settle } from './fake-room';
import { Remarks } from './remarks.svelte';

vi.mock('../text', () => ({ errorPhrase: ({ code }: { code: string }) => ({ id: code }) }));

async function atTable(you: number | null = 0) {
  const [room, playback, remarks] = [new FakeRoom(), new Playback(), new Remarks()];
  const coach = new LiveCoach(
    { tokenOf: (seat) => (seat === null ? undefined : `seat-${seat}`) },
    playback,
    remarks,
  );
  const moveOn = () => (room.advance(), playback.push(room.snapshot(you)), settle());
  playback.push(room.snapshot(you));
  await settle();
  return { room, coach, moveOn, said: () => remarks.current?.id };
}

test('a hint is fetched once however often she taps, and lasts until the next move', async () => {
  const { room, coach, moveOn, said } = await atTable();
  void coach.giveHint();
  void coach.giveHint();
  await room.deliver();
  await settle(10_000);
  expect(said()).toBeUndefined();
  await coach.giveHint();
  expect([said(), coach.hint?.moves, room.requests.length]).toEqual(['hint-try', ['go'], 1]);
  await moveOn();
  expect(coach.hint).toBeNull();
});

test('a slow coach says that it is thinking, and a failed one can be asked again', async () => {
  const { room, coach, said } = await atTable();
  room.instead.push('lost');
  void coach.giveHint();
  await settle(499);
  expect(said()).toBeUndefined();
  await settle(1);
  expect(said()).toBe('coach-thinking');
  await room.deliver();
  expect(said()).toBe('coach-silent');
  void coach.giveHint();
  await room.deliver();
  expect(said()).toBe('hint-try');
});

test('a hint or a reason that comes after the game has moved on is dropped', async () => {
  const { room, coach, moveOn, said } = await atTable();
  void coach.giveHint();
  void coach.explain('step a1');
  await settle();
  await moveOn();
  await settle(500);
  await room.deliver();
  expect([said(), coach.hint]).toEqual([undefined, null]);
});

test('a hint for a position that this device has yet to hear of is not given', async () => {
  const { room, coach } = await atTable();
  room.advance();
  void coach.giveHint();
  await room.deliver();
  expect(coach.hint).toBeNull();
});

test('the engine says why a move is refused', async () => {
  const { room, coach, said } = await atTable();
  void coach.explain('step a1');
  await room.deliver();
  expect([said(), room.requests]).toEqual([
    'too-far',
    [{ path: 'why', token: 'seat-0', body: { move: 'step a1' } }],
  ]);
});

test('an onlooker is answered with no request', async () => {
  const { room, coach, said } = await atTable(null);
  await coach.giveHint();
  expect(said()).toBe('coach-wait');
  await coach.explain('go');
  expect([said(), room.requests]).toEqual(['not-your-turn', []]);
});
