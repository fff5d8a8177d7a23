import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { USUAL_HABITS } from '../saves';
import { CODE, FakeRoom, refusal, settle } from './fake-room';
import { LiveSitting } from './sitting.svelte';
import { unaidedSeats } from './unaided';

vi.mock('../text', () => ({ errorPhrase: ({ code }: { code: string }) => ({ id: code }) }));

const LITTLE = { ...USUAL_HABITS, little: true };

async function sitAt(room: FakeRoom, isOnShow = true): Promise<LiveSitting> {
  const sitting = new LiveSitting(CODE, 'play');
  sitting.isOnShow = isOnShow;
  onTestFinished(() => sitting.close());
  await room.deliver();
  return sitting;
}

describe('habits', () => {
  test('belong to one colour, and outlast the page', async () => {
    const room = new FakeRoom('seat-0', 'seat-1');
    (await sitAt(room)).roomHabits.set('teal', LITTLE);
    const habits = (await sitAt(room)).roomHabits;
    expect([0, 1, null].map((you) => habits.ofViewer(room.snapshot(you)).little)).toEqual([
      false,
      true,
      false,
    ]);
  });

  test('have a routine move made for a little one alone, after a pause', async () => {
    const room = Object.assign(new FakeRoom('seat-0'), { aids: { routine: 'go' } });
    const sitting = await sitAt(room);
    await settle(60_000);
    sitting.roomHabits.set('red', LITTLE);
    await settle(1499);
    expect([room.rev, sitting.unasked]).toEqual([0, 'go']);
    await settle(1);
    await room.deliver();
    expect(room.rev).toBe(1);
  });
});

test('a forced move that is refused is not made again', async () => {
  const room = Object.assign(new FakeRoom('seat-0'), { aids: { forced: 'go' } });
  const sitting = await sitAt(room);
  room.instead.push(refusal('too-far', 422));
  await settle(1500);
  await room.deliver();
  expect(sitting.remark?.id).toBe('too-far');
  await settle(60_000);
  expect(room.asked('moves')).toHaveLength(1);
});

test('a second tap sends nothing while the first is on its way', async () => {
  const room = new FakeRoom('seat-0');
  const sitting = await sitAt(room);
  sitting.send('go');
  sitting.send('go');
  sitting.undo();
  await room.deliver();
  expect(room.requests.map(({ path }) => path)).toEqual(['holdings', 'moves']);
});

test('a person is away when no device of hers is present', async () => {
  const room = new FakeRoom('seat-0');
  const sitting = await sitAt(room);
  expect(sitting.isAway(1)).toBe(false);
  room.tell({ type: 'presence', seats: [], onlookers: 0 });
  await room.deliver();
  expect([sitting.isAway(0), sitting.isAway(1)]).toEqual([false, true]);
});

test('at a shared screen no hand is asked for until the cover is lifted', async () => {
  const room = Object.assign(new FakeRoom('seat-0', 'seat-1'), { secret: true });
  const sitting = await sitAt(room);
  const seen = () => [sitting.viewer.covered, sitting.snapshot.you, room.lines[0].hello.token];
  expect(seen()).toEqual([0, null, null]);
  for (const act of [() => sitting.viewer.uncover(), () => sitting.send('go')]) {
    act();
    await room.deliver();
    expect(seen()).toEqual([null, 0, 'seat-0']);
  }
  sitting.send('go');
  await room.deliver();
  expect(seen()).toEqual([1, null, null]);
});

/** Lehmer's generator. Gives a whole number below `bound`. */
function seeded(seed: number): (bound: number) => number {
  let state = seed * 7919;
  return (bound) => (state = (state * 48271) % 0x7fffffff) % bound;
}

describe.each([
  { secret: false, held: [0] },
  { secret: true, held: [1] },
  { secret: false, held: [0, 1] },
  { secret: true, held: [0, 1] },
])('when messages are shuffled and repeated, and answers lost: %j', ({ secret, held }) => {
  const MOVES = 12;

  test.each([1, 2, 3, 4, 5, 6, 7, 8])('the table only goes forward, to the end (seed %i)', async (seed) => {
    const below = seeded(seed);
    const room = Object.assign(new FakeRoom(...held.map((seat) => `seat-${seat}`)), {
      secret,
      lastRev: MOVES,
    });
    const sitting = await sitAt(room);
    const performed: number[] = [];
    sitting.perform(async (what) => {
      performed.push((what as { seat: number }).seat);
      await new Promise((done) => setTimeout(done, below(300)));
    });
    const taken = vi.spyOn(sitting.playback, 'push');
    let lifted: number | null = null;
    let shownRev = 0;

    for (let step = 0; step < 2000 && !sitting.snapshot.over; step++) {
      const { seat, over } = room.snapshot(null);
      if (below(3) > 0 && room.inFlight.length > 0) {
        const at = below(room.inFlight.length);
        const isRepeated = below(3) === 0;
        (isRepeated ? room.inFlight[at] : room.inFlight.splice(at, 1)[0])();
      } else if (sitting.viewer.covered !== null) {
        lifted = sitting.viewer.covered;
        sitting.viewer.uncover();
      } else if (sitting.moves.length > 0) {
        if (below(3) === 0) room.instead.push('lost');
        sitting.send('go');
      } else if (!held.includes(seat) && !over) room.advance();
      await settle(below(200));

      expect(sitting.snapshot.rev).toBeGreaterThanOrEqual(shownRev);
      shownRev = sitting.snapshot.rev;
      // A hand reaches the screen only for the one who last lifted the cover.
      if (secret && held.length > 1)
        for (const [{ you }] of taken.mock.calls) expect([null, lifted]).toContain(you);
      taken.mockClear();
    }

    expect([sitting.snapshot.rev, room.rev, sitting.remark]).toEqual([MOVES, MOVES, null]);
    expect(performed).toEqual(Array.from({ length: MOVES }, (_, at) => at + 1));
  });
});

test('no move is made unasked before the table is drawn, so that its reason can be seen', async () => {
  const room = Object.assign(new FakeRoom('seat-0'), { aids: { forced: 'go' } });
  await sitAt(room, false);
  await settle(60_000);
  expect(room.asked('moves')).toHaveLength(0);
});

test('a tab that is out of sight keeps up with a game that goes on in another, and puts its hand away', async () => {
  const room = Object.assign(new FakeRoom('seat-0', 'seat-1'), { secret: true });
  const sitting = await sitAt(room);
  sitting.viewer.uncover();
  await room.deliver();
  sitting.isOnShow = false;
  for (let moves = 0; moves < 3; moves++) {
    await settle();
    room.advance();
    await room.deliver();
  }
  expect([sitting.snapshot.rev, sitting.snapshot.you, sitting.viewer.covered]).toEqual([3, null, 1]);
});

describe('a robot', () => {
  async function endTurn(walkMs: number) {
    const room = Object.assign(new FakeRoom('seat-0'), { hasRobot: true, rev: 1 });
    const sitting = await sitAt(room);
    const performed = vi.fn(() => new Promise<void>((done) => setTimeout(done, walkMs)));
    sitting.perform(performed);
    sitting.send('go');
    await room.deliver();
    return { room, sitting, performed };
  }

  test.each([0, 9000])('waits from when a walk of %i ms has been seen to end', async (ms) => {
    const { room } = await endTurn(ms);
    await settle(ms + 2700);
    expect([room.asked('moves')[0].body.hold, room.asked('bots')]).toEqual([true, []]);
    await settle(200);
    expect(room.asked('bots').map(({ body }) => body)).toEqual([{ rev: 2 }]);
  });

  test('is not asked while the table is hidden, and is asked again if nothing comes of it', async () => {
    const { room, sitting } = await endTurn(0);
    sitting.isOnShow = false;
    await settle(60_000);
    expect(room.asked('bots')).toHaveLength(0);
    sitting.isOnShow = true;
    await settle(7000);
    expect(room.asked('bots')).toHaveLength(2);
  });

  test('that has won meanwhile is shown to do so when she looks again', async () => {
    const { room, sitting, performed } = await endTurn(0);
    await settle(2900);
    sitting.isOnShow = false;
    room.lastRev = 3;
    room.advance();
    await room.deliver();
    await settle(60_000);
    expect([performed.mock.calls.length, sitting.snapshot.over]).toEqual([1, false]);
    sitting.isOnShow = true;
    await settle(10);
    expect([performed.mock.calls.length, sitting.snapshot.over]).toEqual([2, true]);
  });

  test('is asked by another device, in the end, if the one that moved is paused', async () => {
    const room = Object.assign(new FakeRoom('seat-2'), { hasRobot: true, rev: 2 });
    await sitAt(room);
    await settle(9900);
    expect(room.asked('bots')).toHaveLength(0);
    await settle(200);
    expect(room.asked('bots')).toHaveLength(1);
  });
});

test.each([
  [{}, { obvious: 'go' }, 1],
  [{ alone: true }, { obvious: 'go' }, 1],
  [{ alone: true }, { routine: 'go' }, 0],
  [{ little: true }, { routine: 'go' }, 1],
] as const)(
  'with the habits %j and the aids %j, a move is made for her %i times',
  async (habits, aids, times) => {
    const room = Object.assign(new FakeRoom('seat-0'), { aids });
    const sitting = await sitAt(room);
    sitting.roomHabits.set('red', { ...USUAL_HABITS, ...habits });
    await settle(1500);
    expect(room.asked('moves')).toHaveLength(times);
  },
);

test.each([
  [false, 0],
  [true, 2800],
])('in a settled game, with real dice %s, the last moves wait %i ms for an undo', async (hasRealDice, ms) => {
  const settled = { isSettled: true, hasRealDice, rev: 1, aids: { forced: 'go' } };
  const room = Object.assign(new FakeRoom('seat-0'), settled);
  await sitAt(room);
  await settle(Math.max(0, ms - 1));
  expect(room.rev).toBe(ms > 0 ? 1 : 2);
  await settle(1);
  expect(room.rev).toBe(2);
});

describe('a game by herself', () => {
  async function moveAlone(room: FakeRoom): Promise<LiveSitting> {
    const sitting = await sitAt(room);
    sitting.roomHabits.set('red', { ...USUAL_HABITS, alone: true });
    sitting.send('go');
    await room.deliver();
    return sitting;
  }

  test('stops being one with a single move on which she is led', async () => {
    const room = new FakeRoom('seat-0');
    const sitting = await moveAlone(room);
    expect(unaidedSeats(sitting.snapshot)).toEqual([0]);
    sitting.roomHabits.set('red', USUAL_HABITS);
    sitting.send('go');
    expect(unaidedSeats(sitting.snapshot)).toEqual([]);
  });

  test('stops being one when a robot stands in for her', async () => {
    const room = new FakeRoom('seat-0');
    const sitting = await moveAlone(room);
    const next = room.snapshot(0);
    room.tell({ ...next, rev: 2, players: next.players.map((player) => ({ ...player, bot: 'easy' })) });
    await room.deliver();
    expect(unaidedSeats(sitting.snapshot)).toEqual([]);
  });

  test('cannot begin after her first catch', async () => {
    const sitting = await moveAlone(Object.assign(new FakeRoom('seat-0'), { scores: [1, 0] }));
    expect(unaidedSeats(sitting.snapshot)).toEqual([]);
  });
});
