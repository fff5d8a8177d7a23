import * as v from 'valibot';
import { COLOURS, type Colour } from '../api/types';
import { HABITS } from '../saves/habits';
import { fields, ifSound, INTEGER, oneOf } from '../schemas';
import { BORN } from './age';

export const LONGEST_NAME = 30;
export const HELPS = [0, 1, 2, 3];
/** Enough for a class that shares one tablet. */
export const MOST_PROFILES = 60;

/** An id is part of a storage key and of an address. */
export const PROFILE_ID = v.pipe(v.string(), v.regex(/^[\w-]{1,40}$/));

/** What a child chooses of her profile. */
export const TRAITS = fields({
  /** Empty for a child who has typed none. She is then called after her colour. */
  name: v.fallback(v.pipe(v.string(), v.transform(tidyName)), ''),
  colour: oneOf(COLOURS, COLOURS[0]),
  born: ifSound(BORN),
  habits: HABITS,
  help: oneOf(HELPS, 0),
});

export const PROFILE = v.object({
  id: PROFILE_ID,
  ...TRAITS.entries,
  /** Tells apart children of one colour: the first has none, and each later one the least number that is free. */
  charm: ifSound(v.pipe(INTEGER, v.minValue(1))),
});

export type Traits = v.InferOutput<typeof TRAITS>;
export type Profile = v.InferOutput<typeof PROFILE>;

export const parseTraits = (data: unknown): Traits => v.parse(TRAITS, data);

/** As a table would take it: one line, of a length that fits. */
function tidyName(name: string): string {
  const line = name
    .normalize('NFC')
    .replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ')
    .trim();
  return /[^\p{Cf}\s]/u.test(line) ? [...line].slice(0, LONGEST_NAME).join('').trim() : '';
}

/** Keyboards differ in their apostrophes, and people in their capitals. */
const plain = (name: string) =>
  tidyName(name)
    .toLowerCase()
    .replace(/[’‘ʼ`]/g, "'");

export const isSameName = (one: string, other: string): boolean => plain(one) === plain(other);

/** Somebody whom the family does not know: a new child of its own, or a guest, who is not kept. */
export type Newcomer = 'child' | 'guest';

/**
 * Whom a form shows as chosen while a name is typed in it. The name goes to a picked child who had none. Over another
 * name it means somebody else, or a brother would get her aquarium by typing over her.
 */
export function meantBy(
  among: readonly Profile[],
  picked: Profile | Newcomer | undefined,
  name: string,
): Profile | Newcomer | undefined {
  if (typeof picked === 'string' || (picked && isSameName(picked.name, name))) return picked;
  const namesake = tidyName(name) ? among.find((profile) => isSameName(profile.name, name)) : undefined;
  return namesake ?? (picked?.name ? undefined : picked);
}

/** The same profile, with a charm that nobody else of her colour has. */
export function setApart({ charm = 0, ...profile }: Profile, all: readonly Profile[]): Profile {
  const twins = all.filter(({ id, colour }) => id !== profile.id && colour === profile.colour);
  const isTaken = (number: number) => twins.some((twin) => (twin.charm ?? 0) === number);
  if (isTaken(charm)) for (charm = 0; isTaken(charm);) charm++;
  return charm ? { ...profile, charm } : profile;
}

/** She keeps her charm for as long as she keeps her colour. */
export function wearing(profile: Profile, colour: Colour, all: readonly Profile[]): Profile {
  return colour === profile.colour ? profile : setApart({ ...profile, colour, charm: 0 }, all);
}
