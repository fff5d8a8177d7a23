/** A result does not name its class, so the classes that this browser teaches are asked. */
import { api, ask, inRoom, isRefusal, isServed } from '$shared/api';
import { inTime } from '$shared/in-time';
import { goInstead } from '$shared/route.svelte';
import { savedClasses } from '$shared/saves/classes';
import { unfinished } from '$shared/unfinished';

/** Results on their way to their class's screen. */
export const carried = unfinished<string>('homework-results');

/** The code of the class that was set this homework. */
export async function classWith(homework: string): Promise<string | undefined> {
  for (const { code, teacher } of isServed() ? savedClasses().filter(({ teacher }) => teacher) : []) {
    try {
      const options = { ...inRoom(code, teacher), signal: inTime() };
      const reports = await ask(api.GET('/api/classes/{code}/homework', options));
      if (reports.some(({ id }) => id === homework)) return code;
    } catch (error) {
      if (!isRefusal(error, 'no-such-class', 'class-wrong-token', 'class-damaged')) throw error;
    }
  }
  return undefined;
}

export const asText = (envelopes: string[]): string => envelopes.map((each) => `#/open/${each}`).join(' ');

export function carryTo(code: string, envelopes: string[]): void {
  carried.keep(asText(envelopes));
  goInstead('class', code, 'homework');
}
