/** How each child here has been doing at each game: her run of wins or losses, and her buddy's skill. */
import type { Snapshot } from '../api';
import { partOf, type Part } from '../profiles/part';
import type { Profile } from '../profiles/profile';
import { stored } from '../storage';
import { savedRoom } from './rooms';

/** For the next game. */
export interface Change {
  helped?: number;
  help?: number;
  together?: number;
}

export interface Offer {
  change: Change;
  isEasier: boolean;
}

interface Form {
  game: string;
  /** Wins in a row or, below zero, losses, all with the house rules of `terms`. */
  run: number;
  terms: string;
  skill?: number;
  /** The rooms that have been counted, so that a reload counts none twice. */
  rooms: string[];
}

const RUN = 3;
const MOST = { help: 3, together: 3, rooms: 30 };

function parseForm({ game, run, terms, skill, rooms }: Form): Form {
  const isWhole = [run, skill ?? 0].every(Number.isSafeInteger);
  if (!isWhole || ![game, terms, ...rooms].every((text) => typeof text === 'string'))
    throw new TypeError('No form');
  return { game, run, terms, skill, rooms: [...rooms] };
}

export const FORM: Part<Form[]> = {
  name: 'form',
  version: 1,
  fresh: () => [],
  parse: (data) => (data as Form[]).map(parseForm),
  merge: (here, brought) => [
    ...here,
    ...brought.filter(({ game }) => !here.some((own) => own.game === game)),
  ],
};

/** From before there were profiles: `who` is a game and then a name, or a nameless child's colour. */
const byName = stored<(Form & { who: string })[]>('form', {
  version: 1,
  fresh: () => [],
  parse: (data) =>
    (data as (Form & { who: string })[]).map((form) => ({
      ...parseForm({ ...form, game: form.who.split(' ')[0] }),
      who: form.who,
    })),
});

/** Moves to a new profile what was kept under her name. */
export function adoptForm({ id, name, colour }: Profile): void {
  const isHers = ({ game, who }: Form & { who: string }) => who === `${game} ${name || colour}`;
  const hers = byName.read().filter(isHers).map(parseForm);
  if (hers.length > 0 && partOf(id, FORM).update((forms) => FORM.merge(forms, hers)))
    byName.update((all) => all.filter((form) => !isHers(form)));
}

const formOf = (profile: string, game: string) =>
  partOf(profile, FORM)
    .read()
    .find((form) => form.game === game);

export const buddySkill = (game: string, profile: string): number | undefined => formOf(profile, game)?.skill;

/** Counts a finished game, and gives the change that a run suggests. Nothing is changed unasked. */
export function noteResult(snapshot: Snapshot, isHere: (seat: number) => boolean): Offer | undefined {
  const { game, code, players, winners, helps, together, origin } = snapshot;
  if (origin !== 'new') return undefined;
  const skill = players.find((player) => player.skill !== null)?.skill;
  const offers = players.flatMap(({ colour }, seat): Offer[] => {
    const profile = savedRoom(code).profiles[colour];
    if (!profile || !isHere(seat)) return [];
    const [terms, step] = [`${helps[seat]} ${together}`, winners.includes(seat) ? 1 : -1];
    partOf(profile, FORM).update((all) => {
      const old = all.find((form) => form.game === game);
      if (old?.rooms.includes(code)) return all;
      const run = old?.terms === terms && Math.sign(old.run) === step ? old.run + step : step;
      const rooms = [code, ...(old?.rooms ?? [])].slice(0, MOST.rooms);
      return [
        { game, run, terms, skill: skill ?? old?.skill, rooms },
        ...all.filter((other) => other !== old),
      ];
    });
    const { run, rooms } = formOf(profile, game)!;
    if (Math.abs(run) < RUN || rooms[0] !== code) return [];
    const [isEasier, help, strength] = [step < 0, helps[seat] - step, (together ?? 0) + step];
    if (together && strength >= 1 && strength <= MOST.together)
      return [{ change: { together: strength }, isEasier }];
    return help >= 0 && help <= MOST.help ? [{ change: { helped: seat, help }, isEasier }] : [];
  });
  return offers.find(({ isEasier }) => isEasier) ?? offers[0];
}
