import { storedNames } from '$shared/storage';

/** The experiments that have been finished on this device. */
export const { has: isFinished, add: markFinished } = storedNames('lab');
