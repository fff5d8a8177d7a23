import type { Vote } from '../steps';

/** A guess's answer gets no tick, which would call the other guesses wrong. */
export const answerSign = ({ is_guess }: Vote): string => (is_guess ? 'common/dice' : 'signs/yes');
