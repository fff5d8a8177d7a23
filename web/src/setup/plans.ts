import * as v from 'valibot';
import { COLOURS, DIFFICULTIES, type Colour, type Difficulty, type Schema } from '$shared/api';
import { addProfile, findProfile, profileName, profiles, type Profile, type Traits } from '$shared/profiles';
import { company, type SavedSeat } from '$shared/profiles/company';
import { goneIds, newProfileId } from '$shared/profiles/identity';
import { parseTraits, PROFILE_ID, type Newcomer } from '$shared/profiles/profile';
import { tagOf } from '$shared/profiles/seats';
import { USUAL_HABITS, type SavedRoom } from '$shared/saves';
import { t } from '$shared/text';
import { unfinished } from '$shared/unfinished';

export const KINDS = ['here', 'bot', 'away', 'far'] as const;

/**
 * A seat as it is being planned: somebody at this device, a robot, a guest with a device of her own, or
 * somebody far away who plays by link. Its `colour` is that of her profile, unless another child at the table has that too.
 */
export interface Plan extends Traits {
  kind: (typeof KINDS)[number];
  /** `null` for a guest, and for a new child, who gets one when her game begins. */
  profile: string | null;
  /** Which of those she is, if anybody has said. */
  newcomer: Newcomer | null;
  /** The id that either plays under. */
  newId: string;
  level: Difficulty;
  /** She is far away, at one device with the last such player before her. */
  shares?: boolean;
}

const USUAL_ROBOT = 'buddy';

const isChild = ({ kind }: Plan) => kind === 'here';
const isNamed = ({ kind }: Plan) => kind === 'here' || kind === 'far';

/** Guests are not kept, so only this tab remembers a company that had any. */
const party = unfinished<SavedSeat[]>('party');

/** Unless told otherwise, a table has one child of the family, and anybody else who is new is a guest. */
export function usualNewcomer(plan: Plan, all: readonly Plan[]): Newcomer {
  const others = all.filter((other) => other !== plan && isChild(other));
  const isEarlier = (other: Plan) => !other.newcomer && all.indexOf(other) < all.indexOf(plan);
  return others.some((other) => other.profile || other.newcomer === 'child' || isEarlier(other))
    ? 'guest'
    : 'child';
}

/** A new child is offered a colour that is nobody's on this device. */
export function newPlan(others: readonly Plan[], kind: Plan['kind'] = 'here'): Plan {
  const free = COLOURS.filter((colour) => !others.some((other) => other.colour === colour));
  const unworn = free.find((colour) => kind !== 'here' || !profiles().some((own) => own.colour === colour));
  const colour = unworn ?? free[0] ?? 'red';
  const nobody = { profile: null, newcomer: null, newId: newProfileId() };
  return { kind, ...nobody, name: '', colour, level: USUAL_ROBOT, habits: { ...USUAL_HABITS }, help: 0 };
}

/** The same seat with her in it. `dressed` then gives her her colour. */
export function takenBy(plan: Plan, { id, name, born, habits, help }: Profile): Plan {
  return {
    ...plan,
    kind: 'here',
    profile: id,
    newcomer: null,
    newId: newProfileId(),
    name,
    born,
    habits: { ...habits },
    help,
  };
}

/** Each child in her own colour. Of two who have the same, the one who wears it keeps it. Robots give way. */
function dressed(plans: readonly Plan[]): Plan[] {
  const own = (plan: Plan) => findProfile(plan.profile)?.colour ?? plan.colour;
  const worn = new Map<Plan, Colour>();
  function wear(plan: Plan, ...wishes: Colour[]): void {
    const colour = wishes.find((wish) => ![...worn.values()].includes(wish));
    if (colour && !worn.has(plan)) worn.set(plan, colour);
  }
  for (const plan of plans) if (isChild(plan) && own(plan) === plan.colour) wear(plan, plan.colour);
  for (const plan of plans) if (isChild(plan)) wear(plan, own(plan));
  for (const plan of plans) wear(plan, plan.colour);
  for (const plan of plans) wear(plan, ...COLOURS);
  return plans.map((plan) => ({ ...plan, colour: worn.get(plan)! }));
}

/** The children of this device who have no seat among these. */
export const unseated = (plans: readonly Plan[]): Profile[] =>
  profiles().filter(({ id }) => !plans.some(({ profile }) => profile === id));

/** Whatever a profile keeps is left out, so that it is never stale, and goes when she does. */
export function savedSeats(plans: readonly Plan[]): SavedSeat[] {
  return plans.map(({ kind, profile, colour, level, ...traits }) =>
    profile ? { kind, profile, colour, level } : { kind, profile, colour, level, ...traits },
  );
}

function firstPlans(): Plan[] {
  const child = withChild([newPlan([])], profiles()[0], 1);
  return [...child, newPlan(child, 'bot')];
}

/** A deleted child's seat is gone. With no child left, or no seats at all, another sits down. */
export function plansOf(seats: readonly SavedSeat[]): Plan[] {
  const plans: Plan[] = [];
  for (const saved of seats) {
    const kind = KINDS.find((each) => each === saved.kind) ?? 'here';
    const level = DIFFICULTIES.find((each) => each === saved.level) ?? USUAL_ROBOT;
    const newcomer = saved.newcomer === 'guest' || saved.newcomer === 'child' ? saved.newcomer : null;
    const newId = v.is(PROFILE_ID, saved.newId) ? saved.newId : newProfileId();
    const plan: Plan = { ...parseTraits(saved), kind, level, profile: null, newcomer, newId };
    if (saved.shares === true) plan.shares = true;
    // A guest may have joined the family since.
    const known = kind === 'here' ? findProfile(String(saved.profile ?? newId)) : undefined;
    const profile = unseated(plans).find((child) => child === known);
    if (profile || !(saved.profile || known || goneIds().includes(newId)))
      plans.push(profile ? takenBy(plan, profile) : plan);
  }
  if (plans.length < seats.length && !plans.some(isChild))
    plans.unshift(...withChild([newPlan(plans)], profiles()[0], 1));
  return dressed(plans.length > 0 ? plans : firstPlans());
}

/** Who played last on this device. At first it is one child and Buddy. */
export function lastPlans(): Plan[] {
  return plansOf(party.read() ?? company.read());
}

/** A game by link lasts for days, and the child who taps Play meanwhile wants her usual company. */
export function rememberPlans(plans: readonly Plan[]): void {
  if (plans.some(({ kind }) => kind === 'far')) return;
  const kept = plans.filter((plan) => !isChild(plan) || plan.profile);
  company.write(savedSeats(kept.some(isChild) || kept.length === plans.length ? kept : []));
  if (kept.length < plans.length) party.keep(savedSeats(plans));
  else party.forget();
}

/** The plans with her in them: in the place of a child who played alone, in a new seat, or else in the last child's. */
export function withChild(plans: Plan[], child: Profile | undefined, most: number): Plan[] {
  const count = plans.filter(isChild).length;
  if (!child || count === 0 || plans.some(({ profile }) => profile === child.id)) return plans;
  if (count > 1 && plans.length < most) return dressed([...plans, takenBy(newPlan(plans), child)]);
  const seat = plans.findLastIndex(isChild);
  return dressed(plans.with(seat, takenBy(plans[seat], child)));
}

/** Gives each new child among these a profile. One for whom the family has no room plays as a guest. */
export function enrol(plans: readonly Plan[], all: readonly Plan[]): void {
  for (const plan of plans.filter((each) => isChild(each) && !each.profile)) {
    plan.newcomer ??= usualNewcomer(plan, all);
    if (plan.newcomer === 'child') plan.profile = addProfile(plan, plan.newId)?.id ?? null;
  }
}

/** What a child who has typed no name is called: after her own colour, whichever she wears at this table. */
export function nicknameOf({ profile, colour }: Plan): string {
  return profileName({ ...(findProfile(profile) ?? { colour }), name: '' });
}

function baseName(plan: Plan): string {
  if (isNamed(plan)) return plan.name.trim() || nicknameOf(plan);
  return plan.kind === 'bot' ? t(`bot-name-${plan.level}`) : t('setup-guest');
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

const idOf = ({ profile, newId }: Plan) => profile ?? newId;

/** The last player before her who is far away too. */
export const farBefore = (plan: Plan, all: readonly Plan[]): Plan | undefined =>
  all.slice(0, all.indexOf(plan)).findLast(({ kind }) => kind === 'far');

export function deviceOf(plan: Plan, all: readonly Plan[]): number {
  if (plan.kind !== 'far') return 0;
  const before = farBefore(plan, all);
  return before ? deviceOf(before, all) + Number(!plan.shares) : 1;
}

export function seatRequestOf(plan: Plan): Schema['SeatRequest'] {
  if (plan.kind === 'away') return { open: true, colour: plan.colour, help: plan.help };
  const nicknamed = isNamed(plan) && !plan.name.trim() && nicknameOf(plan) === t(`nickname-${plan.colour}`);
  return {
    ...plannedPlayer(plan),
    help: plan.help,
    nicknamed,
    child: isChild(plan) ? tagOf(idOf(plan)) : null,
  };
}

export function habitsOf(plans: Plan[]): SavedRoom['habits'] {
  return Object.fromEntries(plans.filter(isChild).map((plan) => [plan.colour, plan.habits]));
}

export function profilesOf(plans: Plan[]): SavedRoom['profiles'] {
  return Object.fromEntries(plans.filter(isChild).map((plan) => [plan.colour, idOf(plan)]));
}

/** A game is played either at the same time or by link. */
export const mayJoin = (kind: Plan['kind'], others: readonly Plan[]): boolean =>
  !others.some((other) => [kind, other.kind].sort().join() === 'away,far');

/** The plans with a seat of this kind: a robot's, or a new one, or else the last. */
export function withGuestSeat(all: Plan[], most: number, kind: 'away' | 'far' = 'away'): Plan[] {
  const plans = all.filter((plan) => mayJoin(kind, [plan]));
  if (plans.some((plan) => plan.kind === kind)) return plans;
  const robot = plans.findLastIndex((plan) => plan.kind === 'bot');
  if (robot < 0 && plans.length < most) return [...plans, newPlan(plans, kind)];
  return plans.with(robot, { ...newPlan([], kind), colour: plans.at(robot)!.colour });
}

/** The same circle of players, turned so that this seat starts. */
export function startingWith(plans: Plan[], first: number): Plan[] {
  return [...plans.slice(first), ...plans.slice(0, first)];
}
