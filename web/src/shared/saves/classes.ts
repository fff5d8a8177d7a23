import * as v from 'valibot';
import { FLAG, soundItems, TEXT_OR_NULL } from '../schemas';
import { HELD, savedJournals } from './journals';
import { forgetRoom, savedRoom, savedRooms } from './rooms';

const LESSON_MS = 60 * 60 * 1000;
const MOST_EARLIER = 6;

const HOLDER = v.object({ pupil: v.string(), profile: TEXT_OR_NULL });

/** It keeps no name. */
const CLASS = v.object({
  ...HELD.entries,
  teacher: TEXT_OR_NULL,
  projector: TEXT_OR_NULL,
  pupil: TEXT_OR_NULL,
  /** The profile whose aquarium gets her catches. */
  profile: TEXT_OR_NULL,
  /** Who had this device at an earlier meeting. She comes first on the roll, and `profile` is hers. */
  last: v.fallback(v.nullable(v.number()), null),
  /** The children who had this device before, the latest first. Each can ask for it back. */
  earlier: v.fallback(soundItems(HOLDER), () => []),
  /** She chose to leave the lesson, so nothing but a pause brings her back. */
  hasLeft: FLAG,
  /** When it was first seen here. */
  openedAt: v.fallback(v.number(), () => Date.now()),
  /** When the pupil was last in a lesson that was still going on. */
  attendedAt: v.fallback(v.number(), 0),
});

export type Holder = v.InferOutput<typeof HOLDER>;
export type SavedClass = v.InferOutput<typeof CLASS>;

export const classList = savedJournals(() => 'classes', CLASS);
export const { all: savedClasses, one: savedClass, save: saveClass } = classList;

/** The tables at which its pupil sat, which would crowd this device's own games off the start page. */
export function forgetTables(code: string): void {
  const { pupil } = savedClass(code);
  for (const room of savedRooms()) if (pupil && room.tokens.includes(pupil)) forgetRoom(room.code);
}

/** The next child's turn with this device. */
export function handOn(code: string): void {
  const { pupil, profile, earlier } = savedClass(code);
  forgetTables(code);
  if (pupil)
    saveClass(code, {
      pupil: null,
      profile: null,
      earlier: [{ pupil, profile }, ...earlier].slice(0, MOST_EARLIER),
    });
}

/** This token opens nothing any more. One that another tab has saved since then stays. */
export function letGo(code: string, token: string | null, last: number | null): void {
  if (savedClass(code).pupil === token) forgetTables(code);
  saveClass(code, ({ pupil }) => (pupil === token ? { pupil: null, last, attendedAt: 0 } : {}));
}

/** The classes in which this device is for pupils, the latest first. */
export const pupilsClasses = (): SavedClass[] =>
  savedClasses().filter(({ teacher, projector }) => !teacher && !projector);

export function dropHolder(code: string, token: string | null): void {
  saveClass(code, ({ earlier }) => ({ earlier: earlier.filter(({ pupil }) => pupil !== token) }));
}

/** What opens a class's room to its pupil while names are hidden. Any other room is open to all. */
export function passTo(room: string): string | undefined {
  return savedRoom(room).tokens.find((token) => savedClasses().some(({ pupil }) => pupil === token));
}

export function forgetClass(code: string): void {
  forgetTables(code);
  classList.forget(code);
}

/** A device that is between two children still hears its class, as the one before. */
export const listenerOf = ({ pupil, earlier }: SavedClass): string | null =>
  pupil ?? earlier[0]?.pupil ?? null;

/** The lesson that this device is in the middle of. */
export function attendedClass(): SavedClass | undefined {
  const last = savedClasses().find(listenerOf);
  return last && Date.now() - last.attendedAt < LESSON_MS ? last : undefined;
}
