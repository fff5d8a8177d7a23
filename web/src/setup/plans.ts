import { COLOURS, LEVELS, type Colour, type Level, type Schema } from '$shared/api';
import { parseHabits, USUAL_HABITS, type Habits, type SavedRoom } from '$shared/saves';
import { stored } from '$shared/storage';
import { t } from '$shared/text';

export const HELPS = [0, 1, 2, 3];
export const STRENGTHS = [1, 2, 3];
export const KINDS = ['here', 'bot', 'away'] as const;

/** A seat as it is being planned: somebody at this device, a robot, or a guest with a device of her own. */
export interface Plan {
  kind: (typeof KINDS)[number];
  /** Empty for a child who has not typed one. */
  name: string;
  colour: Colour;
  level: Level;
  habits: Habits;
  help: number;
}

export function newPlan(others: Plan[], kind: Plan['kind'] = 'here'): Plan {
  const colour = COLOURS.find((free) => !others.some((other) => other.colour === free)) ?? 'red';
  return { kind, name: '', colour, level: 'easy', habits: { ...USUAL_HABITS }, help: 0 };
}

function parsePlans(data: unknown): Plan[] | undefined {
  if (!Array.isArray(data)) return undefined;
  const plans: Plan[] = [];
  for (const saved of data.slice(0, COLOURS.length) as Record<string, unknown>[]) {
    const fresh = newPlan(plans);
    const free = COLOURS.filter((colour) => !plans.some((plan) => plan.colour === colour));
    plans.push({
      kind: KINDS.find((kind) => kind === saved.kind) ?? fresh.kind,
      name: typeof saved.name === 'string' ? saved.name : '',
      colour: free.find((colour) => colour === saved.colour) ?? fresh.colour,
      level: LEVELS.find((level) => level === saved.level) ?? fresh.level,
      habits: parseHabits(saved.habits),
      help: HELPS.find((help) => help === saved.help) ?? 0,
    });
  }
  return plans.length >= 1 ? plans : undefined;
}

/** Who played last on this device. At first it is one child and a gentle robot. */
export const lastPlans = stored<Plan[]>('company', {
  version: 1,
  fresh: () => [newPlan([]), newPlan([newPlan([])], 'bot')],
  parse: parsePlans,
});

export function rememberHelp(colour: Colour, help: number): void {
  lastPlans.update((plans) => plans.map((plan) => (plan.colour === colour ? { ...plan, help } : plan)));
}

export interface House {
  together: number | null;
  /** Counts only where there is a team, or a little one. */
  openHands: boolean;
}

export const lastHouse = stored<House>('house', {
  version: 1,
  fresh: () => ({ together: null, openHands: false }),
  parse(data) {
    const { together, openHands } = data as House;
    return {
      together: STRENGTHS.find((strength) => strength === together) ?? null,
      openHands: openHands === true,
    };
  },
});

/** A child who cannot type yet is called after her colour. */
function baseName({ kind, name, colour, level }: Plan): string {
  if (kind === 'here') return name.trim() || t(`nickname-${colour}`);
  return kind === 'bot' ? t(`bot-name-${level}`) : t('setup-guest');
}

/** Namesakes are numbered, as they will be at the table. */
export function plannedName(plan: Plan, all: readonly Plan[]): string {
  const namesakes = all.filter((other) => baseName(other) === baseName(plan));
  return namesakes.length > 1 ? `${baseName(plan)}\u00a0${namesakes.indexOf(plan) + 1}` : baseName(plan);
}

export function plannedPlayer(plan: Plan) {
  const { kind, colour, level } = plan;
  return { name: kind === 'away' ? null : baseName(plan), colour, bot: kind === 'bot' ? level : null };
}

export function seatRequestOf(plan: Plan): Schema['SeatRequest'] {
  if (plan.kind === 'away') return { open: true, colour: plan.colour, help: plan.help };
  return { ...plannedPlayer(plan), help: plan.help, nicknamed: plan.kind === 'here' && !plan.name.trim() };
}

export function habitsOf(plans: Plan[]): SavedRoom['habits'] {
  return Object.fromEntries(
    plans.filter(({ kind }) => kind === 'here').map((plan) => [plan.colour, plan.habits]),
  );
}

/** The plans with a seat for a guest: a robot's, or a new one, or else the last. */
export function withGuestSeat(plans: Plan[], most: number): Plan[] {
  if (plans.some(({ kind }) => kind === 'away')) return plans;
  const robot = plans.findLastIndex(({ kind }) => kind === 'bot');
  if (robot < 0 && plans.length < most) return [...plans, newPlan(plans, 'away')];
  return plans.with(robot, { ...plans.at(robot)!, kind: 'away' });
}

/** The same circle of players, turned so that this seat starts. */
export function startingWith(plans: Plan[], first: number): Plan[] {
  return [...plans.slice(first), ...plans.slice(0, first)];
}
