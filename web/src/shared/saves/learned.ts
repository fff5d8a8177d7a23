import { storedNames } from '../storage';

/** The games that somebody has finished on this device. Until then the guided game is offered first. */
export const { has: hasLearned, add: markLearned } = storedNames('learned');
