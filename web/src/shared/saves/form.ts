/** How each child here has been doing at each game: her run of wins or losses, and her buddy's skill. */
import type { Snapshot } from '../api';
import { stored } from '../storage';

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
  who: string;
  /** Wins in a row or, below zero, losses, all with the house rules of `terms`. */
  run: number;
  terms: string;
  skill?: number;
  /** The rooms that have been counted, so that a reload counts none twice. */
  rooms: string[];
}

const RUN = 3;
const MOST = { help: 3, together: 3, forms: 60, rooms: 30 };

const forms = stored<Form[]>('form', {
  version: 1,
  fresh: () => [],
  parse: (data) =>
    Array.isArray(data) && data.every(({ rooms }) => Array.isArray(rooms)) ? data : undefined,
});

interface Child {
  name?: string | null;
  nicknamed?: boolean;
  colour?: string | null;
}

const keyOf = (game: string, { name, nicknamed, colour }: Child) => `${game} ${nicknamed ? colour : name}`;
const formOf = (who: string) => forms.read().find((form) => form.who === who);

export const buddySkill = (game: string, child: Child): number | undefined =>
  formOf(keyOf(game, child))?.skill;

/** Counts a finished game, and gives the change that a run suggests. Nothing is changed unasked. */
export function noteResult(snapshot: Snapshot, isHere: (seat: number) => boolean): Offer | undefined {
  const { game, code, players, winners, helps, together, origin } = snapshot;
  if (origin !== 'new') return undefined;
  const skill = players.find((player) => player.skill !== null)?.skill;
  const offers = players.flatMap((player, seat): Offer[] => {
    if (!isHere(seat)) return [];
    const [who, terms, step] = [
      keyOf(game, player),
      `${helps[seat]} ${together}`,
      winners.includes(seat) ? 1 : -1,
    ];
    forms.update((all) => {
      const old = all.find((form) => form.who === who);
      if (old?.rooms.includes(code)) return all;
      const run = old?.terms === terms && Math.sign(old.run) === step ? old.run + step : step;
      const rooms = [code, ...(old?.rooms ?? [])].slice(0, MOST.rooms);
      const form = { who, run, terms, skill: skill ?? old?.skill, rooms };
      return [form, ...all.filter((other) => other !== old)].slice(0, MOST.forms);
    });
    const { run, rooms } = formOf(who)!;
    if (Math.abs(run) < RUN || rooms[0] !== code) return [];
    const [isEasier, help, strength] = [step < 0, helps[seat] - step, (together ?? 0) + step];
    if (together && strength >= 1 && strength <= MOST.together)
      return [{ change: { together: strength }, isEasier }];
    return help >= 0 && help <= MOST.help ? [{ change: { helped: seat, help }, isEasier }] : [];
  });
  return offers.find(({ isEasier }) => isEasier) ?? offers[0];
}
