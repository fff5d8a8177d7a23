/** Turns what the first two releases kept in a browser into facts. The old saves go only once the facts are safe. */
import * as v from 'valibot';
import { COLOURS } from '$shared/api/types';
import { addOldEditions, OWN_EDITION } from '$shared/editor/editions';
import type { Fact } from '$shared/facts/sheets';
import { takeIn } from '$shared/facts/store.svelte';
import { hashOf } from '$shared/hash';
import { company } from '$shared/profiles/company';
import { parseTraits, PROFILE, setApart, type Profile } from '$shared/profiles/profile';
import { soundItems, type Checked } from '$shared/schemas';
import { eraseStored, stored, storedKeys } from '$shared/storage';
import { addOldChild, OLD_RANK, PARTS, STANDING } from './parts';
import { OLD_SAVE, oweNames } from './marks';

const oldSave = <T>(name: string, schema: Checked<T>) =>
  stored<T | undefined>(name, { version: 1, schema, fresh: () => undefined });

/** From before there were profiles: `who` is a game and then a name, or a nameless child's colour. */
const BY_NAME = v.array(v.object({ who: v.string(), ...STANDING }));

/** The children of the last company, and anybody who has progress though the list of them is damaged. */
function childrenWithNoList() {
  const children: Profile[] = [];
  const add = (id: string, traits: unknown) =>
    children.push(setApart({ id, ...parseTraits(traits) }, children));
  const salt = JSON.stringify([
    company.read(),
    localStorage.getItem('ulov.server-rooms'),
    localStorage.getItem('ulov.device-rooms'),
  ]);
  const seats = company.read().map((seat, at) => {
    if (seat.kind !== 'here' || 'profile' in seat) return seat;
    // Two tabs may do this at once, and must make the same child. The rooms' tokens keep her id a secret.
    const profile = hashOf(`${at} ${salt}`).slice(0, 16);
    add(profile, seat);
    return { kind: seat.kind, colour: seat.colour, level: seat.level, profile };
  });
  for (const id of new Set(storedKeys().flatMap((key) => /^profile\.([\w-]{1,40})\./.exec(key)?.[1] ?? []))) {
    const spare = COLOURS.find((colour) => !children.some((other) => other.colour === colour));
    add(id, { colour: seats.find(({ profile }) => profile === id)?.colour ?? spare });
  }
  return { children, seats };
}

export function upgradeSaves(): void {
  const listed = oldSave('profiles', soundItems(PROFILE)).read();
  const { children, seats } = listed ? { children: listed, seats: undefined } : childrenWithNoList();
  const byName = oldSave('form', BY_NAME).read() ?? [];
  const sheets = new Map<string, Map<string, Fact>>();
  for (const [place, child] of children.entries()) {
    const part = <T>(name: string, schema: Checked<T>) =>
      oldSave(`profile.${child.id}.${name}`, schema).read();
    const earliest = byName.flatMap(({ who, ...standing }) => {
      const [game] = who.split(' ');
      return who === `${game} ${child.name || child.colour}` ? [{ game, ...standing }] : [];
    });
    const form = part('form', PARTS.form) ?? earliest;
    const parts = { aquarium: part('aquarium', PARTS.aquarium), voyage: part('voyage', PARTS.voyage), form };
    addOldChild(sheets, child, parts, place, listed ? OLD_RANK.browser : 0);
  }
  const editions = oldSave('editions', v.array(OWN_EDITION)).read() ?? [];
  if (![takeIn(sheets), addOldEditions(editions)].every(Boolean)) return;
  if (seats?.length) company.write(seats);
  if (children.length > 0) oweNames();
  // A damaged one has been put aside by now.
  eraseStored((name) => OLD_SAVE.test(name));
}
