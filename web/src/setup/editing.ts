/** What the changes made in a seat's dialog mean for the child's profile. */
import type { Colour } from '$shared/api';
import { changeProfile, findProfile, type Profile, type Traits } from '$shared/profiles';
import { meantBy } from '$shared/profiles/profile';
import { newPlan, takenBy, unseated, type Plan } from './plans';

const others = (plans: readonly Plan[], seat: number) => plans.filter((_, at) => at !== seat);

/** The children who could take this seat, the one in it too. */
export const candidates = (plans: readonly Plan[], seat: number): Profile[] => unseated(others(plans, seat));

/** A colour that another seat has is swapped with it. */
export function recoloured(plans: readonly Plan[], seat: number, colour: Colour): Plan[] {
  return plans.map((plan, at) => {
    if (at === seat) return { ...plan, colour };
    return plan.colour === colour ? { ...plan, colour: plans[seat].colour } : plan;
  });
}

/** The plans with this child in the seat, or a new one. The others keep their colours, unless she wants a robot's. */
export function withPicked(plans: readonly Plan[], seat: number, child: Profile | undefined): Plan[] {
  if (!child) return plans.with(seat, newPlan(others(plans, seat)));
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
  if (plan.kind !== 'here') return plans.with(seat, { ...plan, profile: null, name: '' });
  const child = meantBy(candidates(plans, seat), findProfile(plan.profile), plan.name);
  if (!child) return plans.with(seat, { ...plan, profile: null });

  const isLent = others(plans, seat).some(({ profile }) => findProfile(profile)?.colour === plan.colour);
  const changed: Partial<Traits> = { name: child.id === plan.profile ? plan.name : child.name };
  if (plan.help !== shown.help) changed.help = plan.help;
  if (JSON.stringify(plan.habits) !== JSON.stringify(shown.habits)) changed.habits = plan.habits;
  if (plan.colour !== shown.colour && !isLent) changed.colour = plan.colour;
  changeProfile(child.id, changed);
  const hers = findProfile(child.id)!;
  return child.id === plan.profile ? plans.with(seat, takenBy(plan, hers)) : withPicked(plans, seat, hers);
}
