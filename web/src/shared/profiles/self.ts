import * as v from 'valibot';
import { takeIn } from '../facts/store.svelte';
import { setByHand } from './age';
import { childFacts, placeOf } from './identity';
import type { Profile } from './profile';

/**
 * A fact for each trait, so that a new name on one device and new habits on another both hold. `since` is when she
 * began. `help` and `habits` hold only what was set by hand.
 */
export const SELF = childFacts('self', v.unknown());

/** Her facts as she begins. Any name outranks none, and any later change outranks them all. */
export function firstFacts({ id, ...traits }: Profile, since: number, rank = since) {
  const pairs = Object.entries({ ...traits, ...setByHand(traits.born, traits), since }).filter(
    ([, value]) => value !== undefined,
  );
  const facts = pairs.map(([key, value]) => [key, [value === '' ? 0 : rank, value]] as const);
  return [SELF.kind.sheetFor(placeOf(id), ''), new Map(facts)] as const;
}

export const noteBeginning = (profile: Profile, since: number): boolean =>
  takeIn(new Map([firstFacts(profile, since)]));
