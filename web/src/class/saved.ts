import { forgetRoom, savedRooms } from '$shared/saves/rooms';
import { stored } from '$shared/storage';

/** What this device holds of a class. It keeps no name. */
export interface SavedClass {
  code: string;
  teacher: string | null;
  projector: string | null;
  pupil: string | null;
  /** The secret under which a place was asked for, kept so that a lost answer makes no second pupil. */
  claim: string | null;
  /** The profile whose aquarium gets her catches. */
  profile: string | null;
  /** When it was first seen here. */
  openedAt: number;
  /** When the pupil was last in a lesson that was still going on. */
  attendedAt: number;
}

const LESSON_MS = 60 * 60 * 1000;

const text = (value: unknown) => (typeof value === 'string' ? value : null);
const time = (value: unknown) => (typeof value === 'number' ? value : 0);

function parseClass(saved: Partial<Record<keyof SavedClass, unknown>>): SavedClass {
  return {
    code: String(saved.code),
    teacher: text(saved.teacher),
    projector: text(saved.projector),
    pupil: text(saved.pupil),
    claim: text(saved.claim),
    profile: text(saved.profile),
    openedAt: time(saved.openedAt),
    attendedAt: time(saved.attendedAt),
  };
}

const classes = stored<SavedClass[]>('classes', {
  version: 1,
  fresh: () => [],
  parse: (data) =>
    Array.isArray(data) ? data.filter((each) => text(each?.code)).map(parseClass) : undefined,
});

/** The one last changed comes first. */
export const savedClasses = (): SavedClass[] => classes.read();

function classIn(all: SavedClass[], code: string): SavedClass {
  return all.find((each) => each.code === code) ?? parseClass({ code, openedAt: Date.now() });
}

export const savedClass = (code: string): SavedClass => classIn(savedClasses(), code);

export function saveClass(code: string, change: Partial<SavedClass>): void {
  classes.update((all) => [
    { ...classIn(all, code), ...change },
    ...all.filter((each) => each.code !== code),
  ]);
}

/** The tables at which its pupil sat, which would crowd this device's own games off the start page. */
export function forgetTables(code: string): void {
  const { pupil } = savedClass(code);
  for (const room of savedRooms()) if (pupil && room.tokens.includes(pupil)) forgetRoom(room.code);
}

export function forgetClass(code: string): void {
  forgetTables(code);
  classes.update((all) => all.filter((each) => each.code !== code));
}

/** The lesson that this device's pupil is in the middle of. */
export function attendedClass(): SavedClass | undefined {
  const last = savedClasses().find(({ pupil }) => pupil);
  return last && Date.now() - last.attendedAt < LESSON_MS ? last : undefined;
}
