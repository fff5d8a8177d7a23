/** What another copy of a family would do to this one, and doing it. */
import * as v from 'valibot';
import { childOf, GONE, joined, type Sheet, type Sheets } from '$shared/facts/sheets';
import { sheetAt, sheetNames, takeIn } from '$shared/facts/store.svelte';
import { hashOf } from '$shared/hash';
import { findProfile, MOST_PROFILES, profiles, type Profile } from '$shared/profiles';
import { groupsOf, noteSame, placeOf } from '$shared/profiles/identity';
import { joinProfiles } from '$shared/profiles/list.svelte';
import { PROFILE } from '$shared/profiles/profile';

/** One child whom the other copy has, or has deleted. */
export interface Arrival {
  profile: Profile;
  ids: string[];
  /** `deleted` here and not there; `doomed` there and not here. */
  standing: 'new' | 'known' | 'deleted' | 'doomed';
  /** Who she is here. */
  here?: Profile;
}

/** By the id of an arrival's profile: a child here whom a `new` one is, or `true` to keep one who was deleted. */
export type Choices = Record<string, string | boolean | undefined>;

const bothOf = (sheets: Sheets, name: string) => joined(sheetAt(name), sheets.get(name) ?? new Map());

/** A deleted id never lives again. Every device gives her the same next one, so bringing her back twice makes one child. */
export function nextId(id: string, gone: Sheet): string {
  return gone.has(id) ? nextId(hashOf(`after ${id}`).slice(0, 16), gone) : id;
}

export function arrivalsIn(sheets: Sheets): Arrival[] {
  const [gone, groups] = [bothOf(sheets, GONE), groupsOf(bothOf(sheets, 'same').keys())];
  const brought = new Set([...sheets.keys()].flatMap((name) => childOf(name) ?? []));
  const groupOf = (id: string) => groups.get(id) ?? [id];
  const children = [...new Set([...brought].map((id) => groupOf(id)[0]))].map((first): Arrival => {
    const ids = groupOf(first).filter((id) => brought.has(id));
    const self = ids.reduce<Sheet>(
      (all, id) => joined(all, sheets.get(`${placeOf(id)}self`) ?? new Map()),
      new Map(),
    );
    const traits = Object.fromEntries([...self].map(([key, [, value]]) => [key, value]));
    const [here] = profiles().filter(({ id }) =>
      groupOf(id).some((own) => groupOf(first).some((each) => nextId(each, gone) === nextId(own, gone))),
    );
    const standing = here ? 'known' : ids.every((id) => gone.has(id)) ? 'deleted' : 'new';
    return { profile: v.parse(PROFILE, { ...traits, id: ids[0] }), ids, standing, here };
  });
  const doomed = profiles().flatMap((profile): Arrival[] => {
    const ids = groupOf(profile.id).filter((id) => findProfile(id));
    const isLost = (id: string) => gone.has(id) && !brought.has(nextId(id, gone));
    return ids.every(isLost) ? [{ profile, ids, standing: 'doomed' }] : [];
  });
  // One who is here, and is about to be deleted, is not also known.
  return [
    ...children.filter(({ profile }) => !doomed.some(({ ids }) => ids.includes(profile.id))),
    ...doomed,
  ];
}

/** Her sheets under the ids that she has next. */
function revived(sheets: Sheets, ids: string[], gone: Sheet): Sheets {
  return new Map(
    [...sheets].flatMap(([name, sheet]) => {
      const id = childOf(name);
      return id && ids.includes(id) ? [[name.replace(placeOf(id), placeOf(nextId(id, gone))), sheet]] : [];
    }),
  );
}

/** Nothing is lost but a child who was deleted and is not chosen to be kept. A second time changes nothing. */
export function bring(sheets: Sheets, choices: Choices = {}): 'brought' | 'no-room' | 'unsaved' {
  const [arrivals, gone] = [arrivalsIn(sheets), bothOf(sheets, GONE)];
  const choiceOf = ({ profile }: Arrival) =>
    Object.hasOwn(choices, profile.id) ? choices[profile.id] : undefined;
  const added = arrivals.filter((each) => each.standing === (choiceOf(each) ? 'deleted' : 'new'));
  if (added.length > 0 && profiles().length + added.length > MOST_PROFILES) return 'no-room';

  const own: Sheets = new Map(sheetNames().map((name) => [name, sheetAt(name)!]));
  const sameAs = arrivals.map((each) =>
    each.standing === 'new' ? findProfile(String(choiceOf(each))) : undefined,
  );
  const kept = arrivals.filter((each) => each.standing !== 'new' && choiceOf(each)).map(({ ids }) => ids);
  const living = new Set([...own.keys(), ...sheets.keys()].map(childOf));
  // What either copy has of one who has been brought back is hers again.
  const back = [...gone.keys()].filter((id) => living.has(nextId(id, gone)) || kept.flat().includes(id));
  const isSaved = [revived(own, back, gone), revived(sheets, back, gone), sheets].map((each) => takeIn(each));
  for (const [first, ...others] of kept)
    for (const id of others) noteSame(nextId(first, gone), nextId(id, gone));
  for (const [at, child] of sameAs.entries()) if (child) joinProfiles(child, arrivals[at].profile.id);
  return isSaved.every(Boolean) ? 'brought' : 'unsaved';
}
