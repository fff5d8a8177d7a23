import type { Profile } from '$shared/profiles';
import { USUAL_HABITS } from '$shared/saves';
import { newPlan, withChild, type Plan } from './plans';

/**
 * A party's seats: these children of the family, and guests in all the others. A guest's age is not asked, so she is
 * taken to be as little as her hosts. Nobody has a helping hand, since the guests would have none.
 */
export function partyPlans(hosts: readonly Profile[], players: number, hasPhones: boolean): Plan[] {
  const plans: Plan[] = [];
  for (const host of hosts) {
    const [seat] = withChild([newPlan(plans)], host, 1);
    const isWorn = plans.some(({ colour }) => colour === seat.colour);
    plans.push({ ...seat, colour: isWorn ? newPlan(plans).colour : seat.colour, help: 0 });
  }
  const little = hosts.length === 0 || hosts.some(({ habits }) => !habits.alone);
  while (plans.length < players)
    plans.push({
      ...newPlan(plans, hasPhones ? 'away' : 'here'),
      newcomer: 'guest',
      habits: { ...USUAL_HABITS, little },
    });
  return plans;
}
