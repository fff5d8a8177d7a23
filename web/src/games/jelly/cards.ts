import { t } from '$shared/text';
import { ownSprite, type OwnCard } from './own-cards';

export const RAINBOW = 'rainbow';
export const CARD_BACK = 'jelly/card-back';
export const DIVER = 'jelly/diver';

/** A card's width over its height. */
export const CARD_SHAPE = 100 / 140;

const NETS = ['pink', 'blue', 'green', 'yellow', 'purple', 'orange', RAINBOW];
const ORDER = [...NETS, 'retry', 'swarm', 'supply'];

/** Read it with `countIn`: a card's key may be any word, such as `constructor`. */
export type Pile = Readonly<Record<string, number>>;

export const colourOf = (jellyfish: string): string => jellyfish.split('-')[0]!;
export const sizeOf = (jellyfish: string): number => Number(jellyfish.split('-')[1]);
export const isAction = (card: string): boolean => !NETS.includes(card);

export const countIn = (pile: Pile, card: string): number => (Object.hasOwn(pile, card) ? pile[card] : 0);

/** The kinds in a pile, always in one order, so that a card keeps its place in the hand. */
export function kindsIn(pile: Pile): string[] {
  const own = Object.keys(pile).filter((card) => !ORDER.includes(card));
  return [...ORDER, ...own.sort()].filter((card) => countIn(pile, card) > 0);
}

export const ownCard = (card: string | null, own: readonly OwnCard[]): OwnCard | undefined =>
  own.find(({ key }) => key === card);

export const netSprite = (colour: string): string => `jelly/net-${colour}`;

/** A card that is not known shows its back. */
export function cardSprite(card: string | null, own: readonly OwnCard[]): string {
  if (card === null) return CARD_BACK;
  const made = ownCard(card, own);
  if (made) return ownSprite(made);
  return isAction(card) ? `jelly/card-${card}` : netSprite(card);
}

/** What a `Card` needs to draw it. */
export function lookOf(card: string | null, own: readonly OwnCard[]): { face: string; name?: string } {
  return { face: cardSprite(card, own), name: ownCard(card, own)?.name };
}

export const jellySprite = (jellyfish: string): string => `jelly/jelly-${colourOf(jellyfish)}`;
export const headSprite = (jellyfish: string): string => `jelly/head-${colourOf(jellyfish)}`;
export const paleOf = (jellyfish: string): string => `var(--jelly-${colourOf(jellyfish)}-pale)`;

export function cardName(card: string, own: readonly OwnCard[]): string {
  const made = ownCard(card, own);
  return made ? t('jelly-own-card', { cardName: made.name }) : t(`jelly-card-${card}`);
}

/** `needs` is the size that it counts as, if a card has shrunk it. */
export function jellyName(jellyfish: string, needs = sizeOf(jellyfish)): string {
  const name = t(`jelly-fish-${colourOf(jellyfish)}`, { size: sizeOf(jellyfish) });
  return needs < sizeOf(jellyfish) ? t('jelly-own-shrunk', { jellyfish: name, needs }) : name;
}

export const upTo = (count: number): number[] => Array.from({ length: count }, (_, at) => at);
