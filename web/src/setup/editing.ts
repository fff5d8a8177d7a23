/** What the changes made in a seat's dialog mean for the child's profile. */
import type { Colour } from '$shared/api';
import { changeProfile, findProfile, type Profile, type Traits } from '$shared/profiles';
import { newProfileId } from '$shared/profiles/identity';
import { isSameName, meantBy, type Newcomer } from '$shared/profiles/profile';
import { newPlan, takenBy, unseated, usualNewcomer, type Plan } from './plans';

const others = (plans: readonly Plan[], seat: number) => plans.filter((_, at) => at !== seat);

/** The children who could take this seat, the one in it too. */
export const candidates = (plans: readonly Plan[], seat: number): Profile[] => unseated(others(plans, seat));

export const pickedIn = (plan: Plan) => findProfile(plan.profile) ?? plan.newcomer ?? undefined;

const meantIn = (plans: readonly Plan[], seat: number) =>
  meantBy(candidates(plans, seat), pickedIn(plans[seat]), plans[seat].name);

/** A colour that another seat has is swapped with it. */
export function recoloured(plans: readonly Plan[], seat: number, colour: Colour): Plan[] {
  return plans.map((plan, at) => {
    if (at === seat) return { ...plan, colour };
    return plan.colour === colour ? { ...plan, colour: plans[seat].colour } : plan;
  });
}

/** The plans with this child in the seat, or somebody new. The others keep their colours, unless she wants a robot's. */
export function withPicked(plans: readonly Plan[], seat: number, child: Profile | Newcomer): Plan[] {
  if (typeof child === 'string') {
    const isSomebodys = typeof meantIn(plans, seat) === 'object';
    const fresh = isSomebodys ? newPlan(others(plans, seat)) : plans[seat];
    return plans.with(seat, { ...fresh, profile: null, newcomer: child });
  }
  const isWorn = others(plans, seat).some(({ kind, colour }) => kind === 'here' && colour === child.colour);
  const seated = plans.with(seat, takenBy(plans[seat], child));
  return isWorn ? seated : recoloured(seated, seat, child.colour);
}

/**
 * Ends the editing of a seat, which stood as `shown` when its child was picked. What was changed since then is hers
 * from now on. Only a colour that she has from another child at the table is a loan for this game.
 */
export function settle(plans: readonly Plan[], seat: number, shown: Plan): Plan[] {
  const plan = plans[seat];
  if (plan.kind !== 'here') {
    const name = plan.kind === 'far' ? plan.name : '';
    return plans.with(seat, { ...plan, profile: null, newcomer: null, newId: newProfileId(), name });
  }
  const child = meantIn(plans, seat) ?? usualNewcomer(plan, plans);
  if (typeof child === 'string') {
    // A guest under another name is another guest, and must not take the first one's catch home.
    const newId = shown.name && !isSameName(shown.name, plan.name) ? newProfileId() : plan.newId;
    return plans.with(seat, { ...plan, profile: null, newcomer: child, newId });
  }

  const isLent = others(plans, seat).some(({ profile }) => findProfile(profile)?.colour === plan.colour);
  const changed: Partial<Traits> = { name: child.id === plan.profile ? plan.name : child.name };
  if (plan.help !== shown.help) changed.help = plan.help;
  if (JSON.stringify(plan.habits) !== JSON.stringify(shown.habits)) changed.habits = plan.habits;
  if (plan.colour !== shown.colour && !isLent) changed.colour = plan.colour;
  changeProfile(child.id, changed);
  const hers = findProfile(child.id)!;
  return child.id === plan.profile ? plans.with(seat, takenBy(plan, hers)) : withPicked(plans, seat, hers);
}
