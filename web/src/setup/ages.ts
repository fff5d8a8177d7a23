/** Whom the set-up asks for her age, and what it makes of the answer. */
import { changeProfile, findProfile } from '$shared/profiles';
import { ageOf, GROWN } from '$shared/profiles/age';
import { isAgeDue } from '$shared/profiles/asking';
import { withAge } from '$shared/profiles/list.svelte';
import { takenBy, usualNewcomer, type Plan } from './plans';

/** The seat of the first child of the family whose age is still to be asked, or -1. Reactive. */
export function seatToAsk(plans: readonly Plan[]): number {
  return plans.findIndex((plan) => {
    if (plan.kind !== 'here' || plan.born) return false;
    if (!plan.profile) return (plan.newcomer ?? usualNewcomer(plan, plans)) === 'child';
    return isAgeDue(plan.profile);
  });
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
