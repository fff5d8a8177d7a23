import type { Schema } from '$shared/api';
import { addRebuses } from '$shared/rebus/rebus';
import { t } from '$shared/text';
import rebuses from './rebus.ftl?raw';

addRebuses(rebuses);

export type Die = Schema['Die'];

/** A die that is the same on all sides need not be thrown, and has nothing to count. */
export const worthThrowing = ({ faces }: Die): boolean => faces.length > 1;

export const faceOn = ({ faces }: Die, side: number) => faces.find(({ sides }) => sides.includes(side))!;

export function faceName(die: Die, side: number): string {
  if (!die.colour) return t('lab-die', { face: side });
  const { symbol, dots } = faceOn(die, side);
  return t('real-dice-face', {
    die: t(`workshop-die-${die.colour}`),
    symbol: symbol ? t(`workshop-symbol-${symbol}`) : t('workshop-no-symbol'),
    dots,
  });
}

/** The dice to ask about, in order. If none is worth throwing, one tap still makes the throw. */
export function diceToAsk(dice: readonly Die[], times: number): Die[] {
  const asked = dice.some(worthThrowing) ? dice.filter(worthThrowing) : dice.slice(0, 1);
  return Array.from({ length: times }, () => asked).flat();
}

/** The moves that say how a throw fell, from a side for each of `diceToAsk`. */
export function outcomesOf(
  dice: readonly Die[],
  { verb, times }: Schema['DiceDue'],
  sides: readonly number[],
): string[] {
  const [asked, left] = [diceToAsk(dice, 1), [...sides]];
  return Array.from({ length: times }, () =>
    [verb, ...dice.map((die) => (asked.includes(die) ? left.shift() : 1))].join(' '),
  );
}
