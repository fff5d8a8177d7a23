import { api, ask, bearer, inRoom, insist, isRefusal, type Schema } from '$shared/api';
import { inTime } from '$shared/in-time';
import { go } from '$shared/route.svelte';
import { ownerSecret } from '$shared/saves/owner';
import { saveClass, savedClass, savedClasses, type SavedClass } from '$shared/saves/classes';
import { Task } from '$shared/task.svelte';
import { language } from '$shared/text';
import type { TeacherView } from './line.svelte';

type Lesson = Schema['StageRequest']['lesson'];

export interface Listed {
  code: string;
  name: string | null;
  /** In seconds since 1970. It is `null` before the first meeting, and missing while the server has not said. */
  lastMet?: number | null;
}

const opening = new Task();

const taughtHere = () => savedClasses().filter(({ teacher }) => teacher);
const taughtBesides = (code: string) => taughtHere().filter((saved) => saved.code !== code);
const lookAt = ({ code, teacher }: SavedClass) =>
  ask(api.GET('/api/classes/{code}', { ...inRoom(code, teacher), signal: inTime() }));

export async function openClass(lesson?: Lesson, name = ''): Promise<void> {
  await opening.attempt(async () => {
    const body = { lesson, name: name.trim() || undefined };
    const { code, teacher } = await ask(api.POST('/api/classes', { body }));
    saveClass(code, { teacher });
    void navigator.storage?.persist?.().catch(() => false); // Her token must last the year.
    go('class', code, 'teacher');
  });
}

export async function teachIn(code: string, lesson: Lesson): Promise<void> {
  await opening.attempt(async () => {
    await lead(code, { lesson, step: 'gather', paused: false });
    await putOffBesides(code);
    go('class', code, 'teacher');
  });
}

export const endLesson = (code: string): Promise<unknown> => lead(code, { step: 'end', paused: false });

async function lead(code: string, body: Schema['StageRequest']): Promise<unknown> {
  const options = inRoom(code, savedClass(code).teacher ?? (await recoverClass(code)));
  return insist((signal) => ask(api.PUT('/api/classes/{code}/stage', { ...options, body, signal })));
}

/** Those that this browser opened. It keeps no names, which only the server knows. */
export const unaskedClasses = (): Listed[] => taughtHere().map(({ code }) => ({ code, name: null }));

/** Every class for the owner of the server, and for any other teacher those that this browser opened. */
export async function herClasses(): Promise<Listed[]> {
  const listed = (await ownedClasses()) ?? (await Promise.all(taughtHere().map(listing))).flat();
  const { compare } = new Intl.Collator(language(), { numeric: true });
  return listed.sort(
    (one, other) => Number(!one.name) - Number(!other.name) || compare(one.name ?? '', other.name ?? ''),
  );
}

/** She may prepare three classes in one morning. Only the one that she began last calls the tablets. */
export async function putOffBesides(code: string): Promise<void> {
  const putOff = (other: SavedClass) =>
    ask(
      api.DELETE('/api/classes/{code}/meetings', { ...inRoom(other.code, other.teacher), signal: inTime() }),
    );
  await Promise.allSettled(taughtBesides(code).map(putOff));
}

/** Her other classes whose pupils still have their places on the tablets. */
export async function unendedBesides(code: string): Promise<TeacherView[]> {
  const views = await Promise.all(taughtBesides(code).map((saved) => lookAt(saved).catch(() => [])));
  return views
    .flat()
    .filter(
      ({ step, pupils }) => step.kind !== 'end' && pupils.some(({ has_come, here }) => has_come || here),
    );
}

async function ownedClasses(): Promise<Listed[] | undefined> {
  const secret = ownerSecret.read();
  if (!secret) return undefined;
  const owned = await ask(api.GET('/api/owner/classes', { headers: bearer(secret) })).catch(() => undefined);
  return owned?.map(({ code, name, last_met }) => ({ code, name, lastMet: last_met }));
}

/** A class that this server lacks is not listed. Its token stays, in case a backup brings it back. */
async function listing(saved: SavedClass): Promise<Listed[]> {
  try {
    const { code, name, meetings } = await lookAt(saved);
    return [
      { code, name, lastMet: meetings.length ? (meetings[meetings.length - 1].at ?? undefined) : null },
    ];
  } catch (error) {
    return isRefusal(error, 'no-such-class') ? [] : [{ code: saved.code, name: null }];
  }
}

/** A new teacher's token, for whoever has the owner's secret. */
export async function recoverClass(code: string): Promise<string> {
  const { teacher } = await ask(api.POST('/api/owner/classes/{code}', inRoom(code, ownerSecret.read())));
  saveClass(code, { teacher });
  return teacher;
}
