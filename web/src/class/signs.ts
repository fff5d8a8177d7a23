import type { Schema } from '$shared/api';
import { t } from '$shared/text';

export type Sign = Schema['Sign'];
export type Animal = Sign['animal'];

export const ANIMALS: readonly Animal[] = [
  'fox',
  'cat',
  'owl',
  'frog',
  'bear',
  'rabbit',
  'penguin',
  'pig',
  'lion',
  'mouse',
];

/** Where names are hidden, a screen reader still needs something to say. */
export const calledOf = ({ name, animal }: Sign): string => name ?? t(`class-animal-${animal}`);

export const dashed = (code: string): string => `${code.slice(0, 4)}-${code.slice(4)}`;

/** A class that has not been named goes by its code. */
export const classTitle = ({ name, code }: { name: string | null; code: string }): string =>
  name ?? dashed(code);
