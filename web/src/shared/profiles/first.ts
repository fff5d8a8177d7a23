import { COLOURS } from '../api/types';
import { randomId } from '../id';
import { stored, storedKeys } from '../storage';
import { parseTraits, setApart, type Profile } from './profile';

/** Version 1 of the last company held each child's traits itself. Version 2 names her profile. */
const company = stored<Record<string, unknown>[]>('company', {
  version: 2,
  fresh: () => [],
  parse: (data) => (Array.isArray(data) ? data.filter((seat) => seat?.kind === 'here') : undefined),
});

export const newProfileId = (): string => randomId().slice(0, 16);

/**
 * The profiles of a device that has no list of them: the children of its last company. If a list was there and
 * is damaged, whoever has parts gets a face again, so that what she has caught and learned is not lost with it.
 */
export function firstProfiles(): Profile[] {
  const children = company.read().filter((seat) => !('profile' in seat));
  const owners = new Set(storedKeys().flatMap((key) => /^profile\.([\w-]+)\./.exec(key)?.[1] ?? []));
  const found = [
    ...children.map((seat) => ({ id: newProfileId(), ...parseTraits(seat) })),
    ...[...owners].map((id, at) => ({ id, ...parseTraits({ colour: COLOURS[at % COLOURS.length] }) })),
  ];
  return found.reduce<Profile[]>((all, profile) => [...all, setApart(profile, all)], []);
}
