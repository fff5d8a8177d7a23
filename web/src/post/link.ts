/** What the page reads of a game's link while the engine is on its way. All else in it is Python's to read. */
import * as v from 'valibot';
import { COLOURS, type Player } from '$shared/api';
import type { EnvelopeKind } from '$shared/envelope';
import { hashOf } from '$shared/hash';
import { TEXT_OR_NULL } from '$shared/schemas';

const HEAD = v.object({
  game: v.string(),
  by_link: v.object({ seed: v.string() }),
  to: v.number(),
  players: v.array(v.string()),
  colours: v.fallback(v.array(v.picklist(COLOURS)), () => [...COLOURS]),
  nicknamed: v.fallback(v.array(v.boolean()), () => []),
  children: v.fallback(v.array(TEXT_OR_NULL), () => []),
});

export type Head = v.InferOutput<typeof HEAD>;

export const GAME_LINK: EnvelopeKind<Head> = { name: 'game', version: 1, schema: HEAD };

/** As `ByLink.id` in `core/setup.py`. */
export const idOf = ({ by_link }: Head): string => hashOf(by_link.seed).slice(0, 12);

export const addresseeOf = ({ to, players, colours, nicknamed, children }: Head): Player => ({
  name: players[to]?.slice(0, 60) ?? '',
  colour: colours[to] ?? COLOURS[0],
  nicknamed: nicknamed[to] ?? false,
  child: children[to] ?? null,
  ...{ person: true, far: false, bot: null, skill: null, wins: 0, twin: 0 },
});
