import { afterEach, expect, test, vi } from 'vitest';
import type { Schema } from '$shared/api';
import type { Transport } from '$shared/api/transport';
import { openDevice } from './sample-device';

const DAY_MS = 24 * 60 * 60 * 1000;
const refusal = (status: number, code: string) => Response.json({ code, params: {} }, { status });

afterEach(() => void vi.useRealTimers());

async function open(answer: (naming: Schema['Naming']) => Response | undefined = () => undefined) {
  const [device, asked] = [await openDevice(), [] as Schema['Naming'][]];
  async function fetch(request: Request): Promise<Response> {
    asked.push(await request.json());
    return answer(asked.at(-1)!) ?? Response.json({ after: null });
  }
  (await import('$shared/api/transport')).useTransport({ kind: 'server', fetch } as Transport);
  await import('./naming');
  const { mendSeats } = await import('./upkeep');
  vi.useFakeTimers({ toFake: ['Date', 'setTimeout', 'clearTimeout'] });
  return { ...device, mendSeats, asked };
}

test('a new name reaches her games though the clock was ahead when she began', async () => {
  const page = await open();
  page.addProfile({}, 'olya');
  await page.mendSeats();
  vi.setSystemTime(Date.now() - DAY_MS);
  for (const name of ['Оля', 'Ольга']) {
    page.changeProfile('olya', { name });
    await page.mendSeats();
  }
  await page.mendSeats();
  expect(page.asked.map(({ name }) => name)).toEqual(['Оля', 'Ольга']);
});

test('a name that the table refuses holds up no other, and is not sent again', async () => {
  const page = await open(({ id }) => (id === 'olya' ? refusal(400, 'name-shows-nothing') : undefined));
  for (const id of ['olya', 'taras']) page.addProfile({}, id);
  vi.setSystemTime(Date.now() + DAY_MS);
  page.changeProfile('olya', { name: '\ufe0f' });
  page.changeProfile('taras', { name: 'Тарас' });
  await page.mendSeats();
  await page.mendSeats();
  expect(page.asked.map(({ id }) => id)).toEqual(['olya', 'taras']);
});

test('a deletion that is cut short goes on where it was, and only one next try waits', async () => {
  let isBusy = true;
  const page = await open(({ after }) =>
    after ? (isBusy ? refusal(429, 'too-many-rooms') : undefined) : Response.json({ after: 'HALF' }),
  );
  page.deleteChild(page.addProfile({})!.id);
  await page.mendSeats();
  await page.mendSeats();
  expect(vi.getTimerCount()).toBe(1);
  isBusy = false;
  await page.mendSeats();
  expect([page.asked.map(({ after }) => after), vi.getTimerCount()]).toEqual([
    ['', 'HALF', 'HALF', 'HALF'],
    0,
  ]);
});
