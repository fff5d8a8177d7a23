/** The voyage's stops, as a teacher's screens name them. */
import { askedOnce } from '$shared/api';
import { loadAllTexts } from '$shared/text';
import { loadIslands, type Stop } from '../voyage/requests';
import { titleOf } from '../voyage/words';

const stops: Record<string, Stop> = {};

/** A screen waits for this before it names a stop. */
export const loadStops = askedOnce(async () => {
  const [islands] = await Promise.all([loadIslands(), loadAllTexts('voyage')]);
  for (const stop of islands.flatMap((island) => island.stops)) stops[stop.name] = stop;
});

export const stopTitle = (name: string): string => titleOf(stops[name]);

/** In another tab, so that the class stays on this one. */
export function tryStop(name: string): void {
  const { experiment } = stops[name];
  window.open(experiment ? `#/lab/${experiment}` : `#/voyage/${name}`);
}
