/** The voyage's stops, as a teacher's screens name them. */
import { askedOnce } from '$shared/api';
import { homeworkStops } from '../homework/stops';
import type { Stop } from '../voyage/requests';
import { titleOf } from '../voyage/words';

const stops: Record<string, Stop> = {};

/** A screen waits for this before it names a stop. */
export const loadStops = askedOnce(async () => {
  for (const [name, stop] of await homeworkStops()) stops[name] = stop;
});

export const stopTitle = (name: string): string => titleOf(stops[name]);

/** In another tab, so that the class stays on this one. */
export const tryStop = (name: string): void => void window.open(`#/class/try/${name}`);
