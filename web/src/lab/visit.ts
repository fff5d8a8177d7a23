import { go } from '$shared/route.svelte';

/** The lesson from which a teacher has opened an experiment, and the link that she took. */
let lesson: { band: string; link: string } | null = null;

export function visitFromLesson(band: string, to: string[]): void {
  lesson = { band, link: to.join('/') };
  go(...to);
}

export function forgetLesson(): void {
  lesson = null;
}

export const wasTaken = (to: string[]) => lesson?.link === to.join('/');

let leave: (() => void) | undefined;

/** While an experiment is shown inside another screen, that one decides where Back leads. Gives the function that ends this. */
export function leaveBy(own: () => void): () => void {
  leave = own;
  return () => (leave = undefined);
}

/** Leaves an experiment for where it was opened. */
export function goBack(): void {
  if (leave) leave();
  else if (lesson) go('lab', 'teacher', lesson.band);
  else go('voyage');
}
