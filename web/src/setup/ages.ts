/** Whom the set-up asks for her age, and what it makes of the answer. */
import * as v from 'valibot';
import { changeProfile, childFacts, findProfile } from '$shared/profiles';
import { ageOf, GROWN } from '$shared/profiles/age';
import { withAge } from '$shared/profiles/list.svelte';
import { takenBy, usualNewcomer, type Plan } from './plans';

/** The questions that a child has been asked, and has gone on to play without answering. */
const PASSED = childFacts('passed', v.unknown());

/** The seat of the first child of the family whose age is still to be asked, or -1. Reactive. */
export function seatToAsk(plans: readonly Plan[]): number {
  return plans.findIndex((plan) => {
    if (plan.kind !== 'here' || plan.born) return false;
    if (!plan.profile) return (plan.newcomer ?? usualNewcomer(plan, plans)) === 'child';
    return !findProfile(plan.profile)?.born && !PASSED.get(plan.profile, 'age');
  });
}

export function passQuestion({ profile }: Plan): void {
  if (profile) PASSED.note(profile, 'age', 1, 1);
}

/** Her seat once she has answered. A new child's profile gets the answer when her game begins. */
export function answered(plan: Plan, born: string): Plan {
  const child = findProfile(plan.profile);
  if (!child) return withAge(plan, born);
  changeProfile(child.id, { born });
  return takenBy(plan, findProfile(child.id)!);
}

/** Whether the youngest child here whose age is known has outgrown the edition for the youngest. */
export function haveGrown(plans: readonly Plan[]): boolean {
  const ages = plans.flatMap(({ kind, born }) => (kind === 'here' ? (ageOf(born) ?? []) : []));
  return ages.length > 0 && Math.min(...ages) >= GROWN;
}
