/** How the page knows, without loading the rest of this folder, that an earlier release has left it work. */
import * as v from 'valibot';
import { transport } from '$shared/api';
import { company } from '$shared/profiles/company';
import { stored, storedKeys } from '$shared/storage';

export const OLD_SAVE = /^(profiles|editions|form|profile\.[\w-]+\.(aquarium|voyage|form))$/;

export const hasOldSaves = (): boolean =>
  storedKeys().some((name) => OLD_SAVE.test(name)) ||
  company.read().some((seat) => seat.kind === 'here' && !('profile' in seat));

/** Whose rooms have seats that do not yet name their children: the server's, and the offline app's. */
const unnamed = stored('unnamed-seats', { version: 1, schema: v.array(v.string()), fresh: () => [] });

export const oweNames = (): void => void unnamed.write(['server', 'device']);
export const owesNames = (): boolean => unnamed.read().includes(transport().kind);
export const payNames = (): void =>
  void unnamed.update((all) => all.filter((kind) => kind !== transport().kind));
