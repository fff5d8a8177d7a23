import { stored } from '$shared/storage';

/** The names of the experiments that have been finished on this device. */
const finished = stored<string[]>('lab', {
  version: 1,
  fresh: () => [],
  parse: (data) => (Array.isArray(data) ? data.filter((name) => typeof name === 'string') : undefined),
});

export function isFinished(experiment: string): boolean {
  return finished.read().includes(experiment);
}

export function markFinished(experiment: string): void {
  finished.update((names) => (names.includes(experiment) ? names : [...names, experiment]));
}
