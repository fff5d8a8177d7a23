import { beforeEach, expect, test, vi } from 'vitest';
import type { Snapshot } from '../api';
import { Playback } from './playback.svelte';

function snapshot(rev: number, ...numbers: number[]): Snapshot {
  return { rev, seat: 0, events: numbers.map((n) => ({ n, what: { kind: 'undo', seat: n } })) } as Snapshot;
}

/** Which happening was performed over which snapshot. */
async function performed(...snapshots: Snapshot[]): Promise<[number, number | undefined][]> {
  const playback = new Playback();
  const seen: [number, number | undefined][] = [];
  playback.perform(async (what) => void seen.push([(what as { seat: number }).seat, playback.shown?.rev]));
  snapshots.forEach((each) => playback.push(each));
  await vi.waitFor(() => expect(playback.isPerforming).toBe(false), 30_000);
  expect(playback.shown).toBe(snapshots.at(-1));
  return seen;
}

beforeEach(() => void vi.stubGlobal('document', { hidden: false }));

test('each new happening is performed once, before its snapshot is shown', async () => {
  expect(await performed(snapshot(1, 1), snapshot(2, 1, 2, 3), snapshot(3, 2, 3, 4))).toEqual([
    [2, 1],
    [3, 1],
    [4, 2],
  ]);
});

test('after a gap the table jumps to the present', async () => {
  expect(await performed(snapshot(1, 1), snapshot(90, 70, 71))).toEqual([]);
});

test('a failed animation does not stop the game', async () => {
  const complain = vi.spyOn(console, 'error').mockImplementation(() => {});
  const playback = new Playback();
  playback.perform(() => Promise.reject(new Error('no such hole')));
  playback.push(snapshot(1));
  playback.push(snapshot(2, 1));
  await vi.waitFor(() => expect(playback.shown?.rev).toBe(2), 30_000);
  expect(complain).toHaveBeenCalledOnce();
});
