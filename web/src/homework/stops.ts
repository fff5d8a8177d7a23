import { preload } from '$shared/art.svelte';
import { language, loadAllTexts } from '$shared/text';
import { loadIslands, type Stop } from '../voyage/requests';

export type Stops = ReadonlyMap<string, Stop & { idea: string }>;

/** By name, those that can be homework, once their titles and pictures are here. */
export async function homeworkStops(): Promise<Stops> {
  const [islands] = await Promise.all([loadIslands(), loadAllTexts('voyage'), preload('voyage', 'lab')]);
  const stops = islands.flatMap(({ idea, stops }) => stops.map((stop) => ({ ...stop, idea })));
  return new Map(stops.filter(({ teaches }) => !teaches).map((stop) => [stop.name, stop]));
}

/** Homework goes by the day on which it was set. Reactive. */
export const daySet = ({ at }: { at: number }): string =>
  new Date(1000 * at).toLocaleDateString(language(), { day: 'numeric', month: 'long' });
