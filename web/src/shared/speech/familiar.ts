import { language, textOf } from '../text';
import type { Prompt } from '../text/prompt';

const READINGS = 2;

/** It lasts until the page is closed, so that on another day she is reminded. */
const readings = new Map<string, number>();

/** What one player at one table has heard often enough. News is told afresh in each game, and word for word. */
export function familiarity(prompt: Prompt, listener: string, room: string) {
  const key = [listener, language(), ...(prompt.isNews ? [room, textOf(prompt)] : [prompt.id])].join('\n');
  const count = readings.get(key) ?? 0;
  return { isKnown: count >= READINGS, noteHeard: () => void readings.set(key, count + 1) };
}
