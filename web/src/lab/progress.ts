import { currentProfile } from '$shared/profiles';
import { noteStars } from '$shared/profiles/voyage';
import { storedNames } from '$shared/storage';

/** The experiments that were finished on this device with no child's face chosen. */
const nobodys = storedNames('lab');

export const isFinishedHere = nobodys.has;

export function markFinished(name: string): void {
  const child = currentProfile();
  if (child) noteStars(child.id, `lab-${name}`, 1);
  else nobodys.add(name);
}
