/** Three devices and a real table, against a model that just counts what happened. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { beforeAll, expect, test, vi } from 'vitest';
import type { Fact, Sheets } from '$shared/facts/sheets';
import type { Exchange } from '$shared/facts/sync';
import { openDevice, type Device } from './sample-device';

const ULOV = fileURLToPath(new URL('../../../.venv/bin/ulov', import.meta.url));
let table: string;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), 'ulov-'));
  const options = '--no-browser --host 127.0.0.1 --port 0 --limit-requests 1000000'.split(' ');
  const server = spawn(ULOV, ['serve', ...options, '--database', folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  table = /http:\/\/[\d.:]+/.exec(String(await once(server.stdout, 'data')))![0];
  return async () => {
    server.kill();
    await once(server, 'exit');
    rmSync(folder, { recursive: true });
  };
});

async function newFamily(): Promise<Exchange> {
  const { secret } = await (await fetch(`${table}/api/family`, { method: 'POST' })).json();
  return async (offered) => {
    const request = {
      method: 'POST',
      headers: { Authorization: `Bearer ${secret}` },
      body: JSON.stringify(offered),
    };
    const answer = await fetch(`${table}/api/family/sync`, request);
    const said = await answer.json();
    if (!answer.ok) throw new (await import('$shared/api')).ApiError(said, answer.status);
    return said;
  };
}

function dice(seed: number) {
  let state = seed + 1;
  const below = (count: number) =>
    Math.floor(((state = (state * 48_271) % 2_147_483_647) / 2_147_483_647) * count);
  below(1);
  return { below, oneOf: <T>(items: readonly T[]): T => items[below(items.length)] };
}

type Place = ReturnType<Device['placeOf']>;

test.each([...Array(12).keys()])(
  'whatever they do and exchange, all end alike, and as counted (%i)',
  async (seed) => {
    const { below, oneOf } = dice(seed);
    const devices = [await openDevice(), await openDevice(), await openDevice()];
    const [exchange, { seal, unseal }, { CATCH_LINK }] = [
      await newFamily(),
      await import('$shared/envelope'),
      await import('../party/taking'),
    ];
    let now = Date.now();
    vi.spyOn(Date, 'now').mockImplementation(() => now);

    const model = { children: new Map<string, Place>(), editions: new Set<string>() };
    /** What each game will have given when it is over. A device may know only its beginning. */
    const games = new Map<string, { child: string; letters: string }>();
    const [files, links] = [[] as string[], [] as { child: string; link: string }[]];

    function caught(child: string, key: string, letters: string): void {
      const catches = model.children.get(child)?.catches;
      if (catches && letters.length > (catches[key]?.length ?? 0)) catches[key] = letters;
    }

    function someCatch(child: string): [string, string] {
      const begun = [...games].filter(([, game]) => game.child === child).map(([key]) => key);
      const key = begun.length > 0 && below(2) ? oneOf(begun) : `GAME${now}-0`;
      if (!games.has(key))
        games.set(key, { child, letters: Array.from({ length: 9 }, () => oneOf([...'abkz'])).join('') });
      return [key, games.get(key)!.letters.slice(0, 1 + below(9))];
    }

    const forAChild: ((device: Device, child: string, place?: Place) => void)[] = [
      (device, child) => {
        const [key, letters] = someCatch(child);
        device.noteCatches(child, key, letters);
        caught(child, key, letters);
      },
      (device, child) => {
        const letters = 'hhfhh'.slice(0, 1 + below(5));
        device.noteCatches(child, 'ice/pond', letters);
        caught(child, 'ice/pond', letters);
      },
      (_, child) => {
        const games = Object.fromEntries([someCatch(child)]);
        links.push({ child, link: seal(CATCH_LINK, { child: null, name: '', colour: 'red', games }) });
      },
      (device, child, place) => {
        const [stop, count] = [oneOf(['walk', 'hack']), below(4)];
        device.noteStars(child, stop, count);
        if (place) place.stars[stop] = Math.max(count, place.stars[stop] ?? 0);
      },
      (device, child, place) => {
        device.ROUNDS.note(child, `round ${now}`, 'count', 1);
        if (place) place.solved.count = (place.solved.count ?? 0) + 1;
      },
      (device, child, place) => {
        const name = `Оля ${now % 10_000} 🐟`;
        device.changeProfile(child, { name });
        if (place) place.name = name;
      },
      (device, child, place) => {
        const [piece, spot] = [
          oneOf(['castle', 'kelp']),
          [(now % 1000) / 10, below(100)] as [number, number],
        ];
        device.SCENERY.note(child, piece, spot);
        if (place) place.scenery[piece] = spot;
      },
      (device, child) => {
        if (below(4) > 0) return;
        device.deleteChild(child);
        model.children.delete(child);
      },
    ];

    const actions: ((device: Device) => unknown)[] = [
      ...Array(6).fill((device: Device) => {
        const child = oneOf(device.profiles())?.id;
        if (child) oneOf(forAChild)(device, child, model.children.get(child));
      }),
      (device) => {
        if (device.profiles().length > 2) return;
        const { id } = device.addProfile({ colour: oneOf(['red', 'teal'] as const) })!;
        model.children.set(id, { name: '', catches: {}, scenery: {}, stars: {}, solved: {} });
      },
      ...Array(2).fill((device: Device) => {
        const [edition, draft, wish] = [
          oneOf(device.ownEditions()),
          { game: 'ice', name: `Box ${now}` },
          below(8),
        ];
        if (edition && wish > 0) model.editions.delete(edition.draft.name);
        if (edition && wish === 1) return device.deleteEdition(edition.id);
        if (edition && wish > 1) device.keepEdition({ ...edition, draft });
        else device.addEdition(draft);
        model.editions.add(draft.name);
      }),
      (device) => files.push(device.fileOf([], below(2) ? oneOf(device.profiles())?.id : undefined)),
      async (device) => {
        const file = oneOf(files);
        if (file && below(4) === 0)
          expect(await device.bringFile(file.slice(0, below(file.length - 2)))).toBe('unreadable');
        else if (file) await device.bringFile(file);
      },
      (device) => {
        const { child, link } = oneOf(links) ?? {};
        if (!child || !device.findProfile(child)) return;
        expect(unseal(CATCH_LINK, link!.slice(0, below(link!.length)))).toBe('damaged');
        const opened = unseal(CATCH_LINK, link!);
        for (const [key, letters] of Object.entries(
          typeof opened === 'string' ? {} : opened.contents.games,
        )) {
          device.noteCatches(child, key, letters);
          caught(child, key, letters);
        }
      },
      ...Array(2).fill(async (device: Device) => {
        const cut = oneOf(['request', 'answer', 'repeat', 'none', 'none']);
        const unsteady: Exchange = async (offered) => {
          if (cut === 'answer' || cut === 'repeat') await exchange(offered);
          return cut === 'request' || cut === 'answer' ? Promise.reject('cut') : exchange(offered);
        };
        await device.sync(unsteady).catch((error) => expect(error).toBe('cut'));
      }),
    ];

    for (let step = 0; step < 300; step++) {
      now += 10;
      await oneOf(actions)(oneOf(devices).inHand());
    }
    for (const device of [...devices, ...devices]) await device.inHand().sync(exchange);

    const [reloaded, newcomer] = [await openDevice(devices[0].storage), await openDevice()];
    await newcomer.sync(exchange);
    expect(model.children.size).toBeGreaterThan(0);
    for (const device of [...devices, reloaded, newcomer]) {
      device.inHand();
      expect(new Map(device.profiles().map(({ id }) => [id, device.placeOf(id)]))).toEqual(model.children);
      expect(
        device
          .ownEditions()
          .map(({ draft }) => draft.name)
          .sort(),
      ).toEqual([...model.editions].sort());
      expect([device.profiles(), device.isAhead()]).toEqual([newcomer.profiles(), false]);
    }
  },
);

test.each([...Array(4).keys()])(
  'merging is commutative, associative and idempotent, here and at the table (%i)',
  async (seed) => {
    const { below, oneOf } = dice(seed);
    // These texts have one order in UTF-16, and another by their code points.
    const fact = (): Fact => [below(2), oneOf(['🐟', 'ｆ', 'a', null, [1, 2]])];
    const copy = (): Sheets =>
      new Map([
        ...['same', 'child/a/self', 'child/b/self', 'child/c/self'].map(
          (name) => [name, new Map(Array.from({ length: 12 }, () => [`key ${below(8)}`, fact()]))] as const,
        ),
        ['gone', new Map([[oneOf(['a', 'x', 'y']), [1, 1] as const]])],
      ]);
    const held = (device: Device): Sheets =>
      new Map(device.sheetNames().map((name) => [name, device.sheetAt(name)!]));
    async function merged(...copies: Sheets[]): Promise<Sheets> {
      const device = await openDevice();
      copies.forEach((each) => device.takeIn(each));
      return held(device);
    }
    async function mergedByTable(...copies: Sheets[]): Promise<Sheets> {
      const [exchange, { sheetsIn }] = [await newFamily(), await openDevice()];
      const written = (sheet: ReadonlyMap<string, Fact>) =>
        Object.fromEntries(
          [...sheet].map(([key, [rank, value]]) => [key, { rank, text: JSON.stringify(value) }]),
        );
      for (const each of copies)
        await exchange({
          sheets: Object.fromEntries([...each].map(([name, sheet]) => [name, written(sheet)])),
          marks: {},
        });
      return sheetsIn(await exchange({ sheets: {}, marks: {} }));
    }

    const [a, b, c] = [copy(), copy(), copy()];
    const whole = await merged(a, b, c);
    expect(await merged(c, b, a)).toEqual(whole);
    expect(await merged(a, await merged(b, c))).toEqual(whole);
    expect(await merged(whole, a, whole)).toEqual(whole);
    expect(await mergedByTable(b, c, a, b)).toEqual(whole);
  },
);

test('a child with 5,000 games reaches the table, and then a catch costs one small request', async () => {
  const [device, exchange] = [await openDevice(), await newFamily()];
  const games = Object.fromEntries(Array.from({ length: 5000 }, (_, at) => [`GAME${at}-0`, 'abcabcabck']));
  const aquarium = { version: 1, data: { games, greeted: '', scenery: {} } };
  await device.bringFile(
    JSON.stringify({
      kind: 'ulov-profiles',
      format: 1,
      children: [{ id: 'olya', colour: 'red', parts: { aquarium } }],
    }),
  );
  await device.sync(exchange);
  device.noteCatches('olya', 'LAST-0', 'z');
  const sizes: number[] = [];
  await device.sync((offered) => (sizes.push(JSON.stringify(offered).length), exchange(offered)));
  expect(sizes).toHaveLength(1);
  expect(sizes[0]).toBeLessThan(20_000);
  const other = await openDevice();
  await other.sync(exchange);
  expect(other.placeOf('olya').catches).toEqual({ ...games, 'LAST-0': 'z' });
});

test('a sheet that the table has no room for holds up no other, either way', async () => {
  const [exchange, other] = [await newFamily(), await openDevice()];
  other.addProfile({ name: 'Тарас' }, 'taras');
  await other.sync(exchange);
  const device = await openDevice();
  device.takeIn(new Map([['garden', new Map(Array.from({ length: 2001 }, (_, at) => [`${at}`, [1, 1]]))]]));
  device.addProfile({ name: 'Оля' }, 'olya');
  await expect(device.sync(exchange)).rejects.toThrow('family-too-long');
  expect(device.names().sort()).toEqual(['Оля', 'Тарас']);
  await other.inHand().sync(exchange);
  expect(other.names().sort()).toEqual(['Оля', 'Тарас']);
});
