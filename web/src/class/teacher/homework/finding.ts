/** A result does not name its class, so the classes that this browser teaches are asked. */
import { api, ask, inRoom, isRefusal, isServed } from '$shared/api';
import { inTime } from '$shared/in-time';
import { goInstead } from '$shared/route.svelte';
import { savedClasses } from '$shared/saves/classes';
import { unfinished } from '$shared/unfinished';

/** As many as one paste may have. */
const MOST_WAITING = 300;

/** The envelopes that she has brought to a class, until it is known whose they are. */
export const waitingIn = (code: string) => unfinished<string[]>(`homework-results/${code}`);

export function addWaiting(code: string, envelopes: string[], settled: string[] = []): void {
  const waiting = waitingIn(code);
  const still = (waiting.read() ?? []).filter((each) => !settled.includes(each));
  waiting.keep([...new Set([...envelopes, ...still])].slice(0, MOST_WAITING));
}

/** The codes of the classes that have any of this homework. */
export async function classesWith(homework: string[]): Promise<string[]> {
  const found = [];
  for (const { code, teacher } of isServed() ? savedClasses().filter(({ teacher }) => teacher) : []) {
    try {
      const options = { ...inRoom(code, teacher), signal: inTime() };
      const reports = await ask(api.GET('/api/classes/{code}/homework', options));
      if (reports.some(({ id }) => homework.includes(id))) found.push(code);
    } catch (error) {
      if (!isRefusal(error, 'no-such-class', 'class-wrong-token', 'class-damaged')) throw error;
    }
  }
  return found;
}

export const asText = (envelopes: string[]): string => envelopes.map((each) => `#/open/${each}`).join(' ');

export function carryTo(code: string, envelopes: string[]): void {
  addWaiting(code, envelopes);
  goInstead('class', code, 'homework');
}
