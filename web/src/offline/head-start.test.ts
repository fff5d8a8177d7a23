import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { api, inRoom, transport, useTransport } from '$shared/api';
import { CODE, FakeRoom, refusal, settle } from '$shared/live/fake-room';
import { LiveSitting } from '$shared/live/sitting.svelte';
import { FakeStorage } from '$shared/profiles/fake-browser';
import { saveRoom } from '$shared/saves';
import { withHeadStart } from './head-start';
import { keepTable, keptTable, LARGEST_TABLE, MOST_TABLES } from './kept-tables';
import { waking } from './waking.svelte';

const KEY = `ulov.kept-table.${CODE}`;

/** A device whose engine answers nothing until `wake`. */
class Device {
  readonly storage = new FakeStorage();
  readonly room = new FakeRoom();
  readonly #engine = transport();
  sitting!: LiveSitting;

  constructor(tokens: string[]) {
    vi.stubGlobal('localStorage', this.storage);
    vi.stubGlobal('BUILT', { archive: 'engine-1.zip' });
    saveRoom(CODE, { tokens });
    onTestFinished(() => this.sitting.close());
  }

  /** Gives what is on the table while the engine starts. */
  async open() {
    this.sitting?.close();
    waking.isUnderWay = true;
    useTransport(withHeadStart({ ...this.#engine, kind: 'device' }));
    this.sitting = new LiveSitting(CODE, 'play');
    this.sitting.isOnShow = true;
    await settle();
    return this.sitting.playback.shown;
  }

  wake(): Promise<void> {
    waking.isUnderWay = false;
    return this.room.deliver();
  }
}

async function played({ from = 0, secret = false, tokens = ['seat-0', 'seat-1'] } = {}): Promise<Device> {
  const device = new Device(tokens);
  Object.assign(device.room, { rev: from, secret });
  expect(await device.open()).toBeUndefined();
  await device.wake();
  device.sitting.viewer.uncover();
  await device.wake();
  device.sitting.send('go');
  await device.wake();
  device.room.requests.length = 0;
  return device;
}

describe('a tap at a kept table', () => {
  test('is made once, when the engine is up', async () => {
    const device = await played();
    expect(await device.open()).toMatchObject({ rev: 1, moves: ['go'] });
    device.sitting.send('go');
    device.sitting.send('go');
    await settle(10_000);
    expect(device.room.rev).toBe(1);
    await device.wake();
    expect(device.room.asked('moves')).toHaveLength(1);
    expect(device.sitting.snapshot.rev).toBe(2);
  });

  test.each([
    ['has gone on', { rev: 8, hasRobot: false }],
    ['has gone back', { rev: 0, hasRobot: false }],
    ['is another, as far along', { rev: 5, hasRobot: true }],
  ])('is dropped if the game %s, and the table then shows the true one', async (_, change) => {
    const device = await played({ from: 4 });
    Object.assign(device.room, change);
    await device.open();
    device.sitting.send('go');
    await device.wake();
    expect(device.room.asked('moves')).toEqual([]);
    expect(device.sitting.snapshot).toMatchObject(device.room.snapshot(0));

    device.sitting.send('go');
    await device.wake();
    expect(device.room.rev).toBe(change.rev + 1);
  });

  test('is dropped with the table if the game is gone', async () => {
    const device = await played();
    device.room.instead.push(refusal('no-such-room', 404), refusal('no-such-room', 404));
    vi.spyOn(device.room, 'snapshot').mockReturnValue({ type: 'pong' } as never);
    await device.open();
    device.sitting.send('go');
    await device.wake();
    expect(device.sitting.connection.failure?.code).toBe('no-such-room');
    expect([device.room.asked('moves'), keptTable(CODE)]).toEqual([[], undefined]);
  });
});

describe('a secret hand', () => {
  test('comes back behind the cover, which lifts without the engine', async () => {
    const device = await played({ secret: true });
    expect(await device.open()).toMatchObject({ rev: 1, you: null });
    expect(device.sitting.viewer.covered).toBe(0);
    device.sitting.viewer.uncover();
    await settle();
    expect(device.sitting.snapshot).toMatchObject({ you: 0, moves: ['go'] });
    await device.wake();
    expect([device.sitting.viewer.covered, device.sitting.snapshot.you]).toEqual([null, 0]);
  });

  test('that was never shown waits for the engine, and the cover stays lifted', async () => {
    const device = await played({ secret: true });
    device.sitting.send('go');
    await device.wake();
    expect(await device.open()).toMatchObject({ rev: 2, you: null });
    device.sitting.viewer.uncover();
    await settle();
    expect(device.sitting.snapshot.you).toBeNull();
    await device.wake();
    expect(device.sitting.snapshot.you).toBe(1);
  });

  test('waits behind the cover in a game by link too, where a device holds only one', async () => {
    const device = new Device(['seat-0']);
    const usual = device.room.snapshot.bind(device.room);
    device.room.snapshot = (you) => ({ ...usual(you), secret: true, link: 'ours' });
    await device.open();
    await device.wake();
    expect(await device.open()).toMatchObject({ you: null });
    device.sitting.viewer.uncover();
    await device.wake();
    expect(device.sitting.snapshot.you).toBe(0);
    expect(await device.open()).toMatchObject({ you: null });
    expect(device.sitting.viewer.covered).toBe(0);
  });

  test('is not shown to a page that no longer holds its seat', async () => {
    const device = await played({ secret: true, tokens: ['seat-0'] });
    expect(await device.open()).toMatchObject({ you: 0 });
    saveRoom(CODE, { tokens: ['seat-1'] });
    expect(await device.open()).toBeUndefined();
  });
});

describe('what is kept', () => {
  test.each([
    ['cut short', (text: string) => text.slice(0, -9)],
    ['changed', (text: string) => text.replace('"rev":1', '"rev":7')],
    ['from another engine', (text: string) => (vi.stubGlobal('BUILT', { archive: 'engine-2.zip' }), text)],
  ])('is passed over when it is %s', async (_, spoil) => {
    const device = await played();
    device.storage.setItem(KEY, spoil(device.storage.getItem(KEY)!));
    expect(await device.open()).toBeUndefined();
    await device.wake();
    expect(device.sitting.snapshot.rev).toBe(1);
  });

  test.each([
    ['the game is deleted', () => api.DELETE('/api/rooms/{code}', inRoom(CODE))],
    ['its owner deletes it', () => api.DELETE('/api/owner/rooms/{code}', inRoom(CODE))],
    ['a child is renamed', () => api.POST('/api/names', { body: { id: 'olya', name: 'Olha' } })],
    ['a child is deleted', () => api.POST('/api/names', { body: { id: 'olya', name: null } })],
  ])('goes as soon as %s', async (_, request) => {
    const { storage } = await played();
    expect(storage.items.has(KEY)).toBe(true);
    void request();
    await settle();
    expect(storage.items.has(KEY)).toBe(false);
  });

  test('is offered to the start page until the game is over', async () => {
    const device = await played();
    await device.open();
    expect(transport().keptGames!()).toMatchObject([{ code: CODE }]);
    device.room.lastRev = 2;
    device.sitting.send('go');
    await device.wake();
    await device.open();
    expect(transport().keptGames!()).toEqual([]);
  });

  test('is only the latest few tables, and none that is too large', async () => {
    const { storage } = await played();
    const table = keptTable(CODE)!;
    const kept = () => [...storage.items.keys()].flatMap((key) => /kept-table\.(.*)/.exec(key)?.[1] ?? []);
    const codes = Array.from({ length: 2 * MOST_TABLES }, (_, at) => `GAME${at}`);
    for (const code of codes)
      keepTable({ ...table, shown: { ...table.shown, code: saveRoom(code, {}).code } });
    expect(kept()).toEqual(codes.slice(MOST_TABLES));

    keepTable({ ...table, shown: { ...table.shown, code: codes.at(-1)!, note: 'x'.repeat(LARGEST_TABLE) } });
    expect(kept()).toEqual(codes.slice(MOST_TABLES, -1));
  });
});
