/** Cards of one's own (J24): their faces, which are put together from a picture and an effect, and their words. */
import type { Schema } from '$shared/api';
import { composeSprites } from '$shared/art.svelte';
import { t } from '$shared/text';

export type Effect = Required<Schema['Effect']>;
export type OwnCard = Schema['OwnCard'] & { effect: Effect };

/** A card as an edition's file has it. */
export interface CardTable {
  name: string;
  count: number;
  /** Such as `dice 2`. */
  effect: string;
  picture?: string;
}

/** A file names a picture only if it is not the one that goes with the effect. */
const USUAL_PICTURES: Record<string, string> = {
  take: 'chest',
  reveal: 'anglerfish',
  dice: 'whaleshark',
  shrink: 'pufferfish',
  steal: 'eel',
};

/** From 1 up, each in a box of 16 by 28. They are strokes, since a picture cannot use the page's font. */
const DIGITS = [
  'M2 6L10 0V28',
  'M1 5C4 -3 16 -1 15 8C14 14 5 21 1 28H16',
  'M1 3C7 -3 16 1 14 8Q13 12 7 13C19 13 18 28 7 28Q3 28 0 25',
  'M12 28V0L0 20H17',
  'M14 0H3L2 12C20 7 20 28 7 28Q3 28 0 25',
  'M13 1C4 -2 0 8 0 18C0 31 16 31 16 20C16 10 3 10 0 18',
];

export function ownCardsOf(cards: Record<string, CardTable> = {}): OwnCard[] {
  return Object.entries(cards).map(([key, { name, count, effect, picture }]) => {
    const [kind, amount = 1] = effect.split(' ');
    const card = { key, name, count, effect: { kind, amount: Number(amount) } };
    return { ...card, picture: picture ?? USUAL_PICTURES[kind] } as OwnCard;
  });
}

/** The name says all that the face shows, and has nothing in it that a family has typed. */
export const ownSprite = ({ picture, effect }: OwnCard): string =>
  `own/${picture}-${effect.kind}-${effect.amount}`;

export const effectSprite = (kind: string): string => `jelly/effect-${kind}`;
export const effectTitle = (kind: string): string => t(`jelly-own-title-${kind}`);
export const effectText = ({ kind, amount }: Effect): string => t(`jelly-own-does-${kind}`, { amount });

const placed = (drawing: string, x: number, y: number, width: number, height: number) =>
  drawing.replace('<svg ', `<svg x="${x}" y="${y}" width="${width}" height="${height}" `);

/** A sign, a digit, and as many dots under them. */
function amountDrawn(amount: number, isLess: boolean): string {
  const dots = 'h0m6.2 0'.repeat(amount);
  return `<g fill="none" stroke="#1F2A52" stroke-width="5.5" stroke-linecap="round" stroke-linejoin="round">
    <path d="M13 30h10${isLess ? '' : 'm-5 -5v10'}" stroke-width="4"/>
    <path d="${DIGITS[amount - 1]}" transform="translate(29 16)"/>
    <path d="M${33 - 3.1 * amount} 54${dots}" stroke="#17558F" stroke-width="4.8"/>
  </g>`;
}

composeSprites('own', (name, drawingOf) => {
  const [, picture, kind, amount] = name.split(/[/-]/);
  const [frame, effect, hero] = ['jelly/card-own', effectSprite(kind), `aquarium/${picture}`].map(drawingOf);
  if (!frame || !effect || !hero) return undefined;
  const parts = [
    amountDrawn(Number(amount), kind === 'shrink'),
    placed(effect, 49, 12, 43, 46),
    placed(hero, 11, 65, 78, 53),
  ];
  return frame.replace('</svg>', `${parts.join('')}</svg>`);
});
