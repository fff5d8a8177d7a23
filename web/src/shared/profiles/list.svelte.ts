/** The children of this family, and which of them has the device now. */
import * as v from 'valibot';
import { factsVersion } from '../facts/store.svelte';
import { ifSound } from '../schemas';
import { stored } from '../storage';
import { t } from '../text';
import { setByHand, suited, type ByHand } from './age';
import { livingIds, newProfileId, noteSame, placeOf } from './identity';
import { MOST_PROFILES, parseTraits, PROFILE, PROFILE_ID, setApart, wearing } from './profile';
import type { Profile, Traits } from './profile';
import { noteBeginning, SELF } from './self';

const lastChosen = stored('chosen', { version: 1, schema: ifSound(PROFILE_ID), fresh: () => undefined });

/** The first reading may come while a component is drawn, when no state may change. So these are not state. */
let known: { version: number; all: Profile[] } = { version: -1, all: [] };
/** Each tab keeps its own child, so that a sibling in another does not take over her screen. */
let chosen: string | null | undefined;
let choices = $state(0);

const sinceOf = (id: string) => Number(SELF.kind.get([placeOf(id)], 'since') ?? Number.MAX_SAFE_INTEGER);
const bySince = (one: string, other: string) => sinceOf(one) - sinceOf(other) || (one < other ? -1 : 1);

const byHand = (id: string) => ({ help: SELF.get(id, 'help'), habits: SELF.get(id, 'habits') }) as ByHand;

function workOut(): Profile[] {
  const ids = new Set([...livingIds().values()].map((hers) => [...hers].sort(bySince)[0]));
  const all: Profile[] = [];
  for (const id of [...ids].sort(bySince)) {
    const facts = Object.fromEntries(SELF.of(id));
    const profile = setApart(v.parse(PROFILE, { ...facts, ...suited(facts.born, byHand(id)), id }), all);
    // One who has not changed stays the same object, so that her screen is not drawn anew at every catch.
    all.push(known.all.find((before) => JSON.stringify(before) === JSON.stringify(profile)) ?? profile);
  }
  return all;
}

/** In the order in which they began. Reactive. */
export function profiles(): readonly Profile[] {
  if (known.version !== factsVersion()) known = { version: factsVersion(), all: workOut() };
  return known.all;
}

/** By any id that she has had. Reactive. */
export function findProfile(id: string | null | undefined): Profile | undefined {
  const hers = livingIds().get(id ?? '');
  return hers && profiles().find((profile) => hers.includes(profile.id));
}

/** An only child need not be chosen. Reactive. */
export function currentProfile(): Profile | undefined {
  void choices;
  if (chosen === undefined) chosen = lastChosen.read() ?? null;
  return chosen === null && profiles().length === 1 ? profiles()[0] : findProfile(chosen);
}

export function chooseProfile(id: string): void {
  lastChosen.write((chosen = id));
  choices++;
}

/** In the language on the screen. Reactive. */
export function profileName({ name, colour, charm }: Pick<Profile, 'name' | 'colour' | 'charm'>): string {
  return name || `${t(`nickname-${colour}`)}${charm ? `\u00a0${charm + 1}` : ''}`;
}

/** A family's first child is chosen at once. Nobody is added to one that has `MOST_PROFILES`. */
export function addProfile(traits: Partial<Traits>, id = newProfileId()): Profile | undefined {
  if (!findProfile(id) && profiles().length < MOST_PROFILES) {
    const since = Math.max(
      Date.now(),
      ...profiles().map((other) => (sinceOf(other.id) + 1) % Number.MAX_SAFE_INTEGER),
    );
    noteBeginning(setApart({ id, ...parseTraits({ ...suited(traits.born), ...traits }) }, profiles()), since);
    if (profiles().length === 1) chooseProfile(id);
  }
  return findProfile(id);
}

/** Help or a habit that differs from what she would have had is set by hand, and no age changes it from then on. */
export function changeProfile(id: string, traits: Partial<Traits>): void {
  const before = findProfile(id);
  if (!before) return;
  const earlier = byHand(id);
  const next = parseTraits({ ...before, ...suited(traits.born ?? before.born, earlier), ...traits });
  const { charm } = wearing(before, next.colour, profiles());
  const saved = { ...before, ...earlier };
  for (const [key, value] of Object.entries({ ...next, ...setByHand(next.born, next, earlier), charm }))
    if (JSON.stringify(value) !== JSON.stringify(saved[key as keyof Profile]))
      SELF.note(id, key, value ?? null);
}

/** Unsaved traits at another age. What was set by hand stays, both in them and in the profile with this `id`. */
export function withAge<T extends Traits>(traits: T, born: string | undefined, id?: string): T {
  return { ...traits, born, ...suited(born, setByHand(traits.born, traits, id ? byHand(id) : {})) };
}

/** The two are one child from now on. She looks as `kept` does, and has a name and an age if either had. */
export function joinProfiles(kept: Profile, other: string): void {
  const { id, charm = null, ...traits } = kept;
  const hers = { ...traits, ...byHand(id), charm };
  noteSame(id, other);
  for (const [key, value] of Object.entries(hers))
    if (value !== '' && value !== undefined) SELF.note(id, key, value);
}
