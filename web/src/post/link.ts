/** What the page reads of a game's link while the engine is on its way. All else in it is Python's to read. */
import * as v from 'valibot';
import { COLOURS, type Difficulty, type Player } from '$shared/api';
import type { EnvelopeKind } from '$shared/envelope';
import { hashOf } from '$shared/hash';
import { TEXT_OR_NULL } from '$shared/schemas';
import { hasText } from '$shared/text';

const BOT = v.custom<Difficulty>((bot) => typeof bot === 'string' && hasText(`bot-name-${bot}`));

const HEAD = v.object({
  game: v.string(),
  by_link: v.object({ seed: v.string() }),
  to: v.number(),
  players: v.array(v.string()),
  colours: v.fallback(v.array(v.picklist(COLOURS)), () => [...COLOURS]),
  nicknamed: v.fallback(v.array(v.boolean()), () => []),
  children: v.fallback(v.array(TEXT_OR_NULL), () => []),
  bots: v.fallback(v.array(v.nullable(BOT)), () => []),
  edition: v.optional(v.unknown()),
  sketch: v.optional(v.unknown()),
});

export type Head = v.InferOutput<typeof HEAD>;

export const GAME_LINK: EnvelopeKind<Head> = { name: 'game', version: 1, schema: HEAD };

/** As `ByLink.id` in `core/setup.py`. */
export const idOf = ({ by_link }: Head): string => hashOf(by_link.seed).slice(0, 12);

export const playerAt = ({ players, colours, nicknamed, children, bots }: Head, seat: number): Player => ({
  name: players[seat]?.slice(0, 60) ?? '',
  colour: colours[seat] ?? COLOURS[0],
  nicknamed: nicknamed[seat] ?? false,
  child: children[seat] ?? null,
  bot: bots[seat] ?? null,
  ...{ person: !bots[seat], far: false, program: false, skill: null, wins: 0, twin: 0 },
});
