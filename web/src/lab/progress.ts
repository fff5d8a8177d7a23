import { currentProfile, findProfile } from '$shared/profiles';
import { noteStars } from '$shared/profiles/voyage';
import { storedNames } from '$shared/storage';

/** The experiments that were finished on this device with no child's face chosen. */
const nobodys = storedNames('lab');

export const isFinishedHere = nobodys.has;

/** With an `owner` of `null`, the star is not even the device's. */
export function markFinished(name: string, owner?: string | null): void {
  const child = owner === undefined ? currentProfile() : owner && findProfile(owner);
  if (child) noteStars(child.id, `lab-${name}`, 1);
  else if (owner === undefined) nobodys.add(name);
}
