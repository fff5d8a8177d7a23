import { stored } from '../storage';
import { partOf, type Part } from './part';
import type { Profile } from './profile';

/** How a child has been doing at one game. */
interface Form {
  game: string;
  /** Wins in a row or, below zero, losses, all with the house rules of `terms`. */
  run: number;
  terms: string;
  skill?: number;
  /** The rooms that have been counted, so that a reload counts none twice. */
  rooms: string[];
}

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
