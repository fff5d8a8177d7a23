/** Each function moves something that a happening has just shown moving. None decides anything. */
import type { Pile } from '../cards';
import type { View } from '../types';

type Diver = View['divers'][number];

function changed(pile: Pile, card: string, by: number): Pile {
  return { ...pile, [card]: (pile[card] ?? 0) + by };
}

export function withDiver(scene: View, seat: number, change: Partial<Diver>): View {
  return {
    ...scene,
    divers: scene.divers.map((diver, at) => (at === seat ? { ...diver, ...change } : diver)),
  };
}

/** A card comes into a seat's hand or leaves it. Only the viewer's own cards have faces. */
export function withCard(scene: View, seat: number, card: string | null, by: 1 | -1): View {
  const hand = seat === scene.you && card !== null ? changed(scene.hand, card, by) : scene.hand;
  return withDiver({ ...scene, hand }, seat, { cards: scene.divers[seat]!.cards + by });
}

export function withDiscard(scene: View, card: string): View {
  return {
    ...scene,
    discards: changed(scene.discards, card, 1),
    top_discard: card,
    played: scene.played + 1,
  };
}

export function withoutJellyfish(scene: View, jellyfish: string): View {
  const caught = scene.table.indexOf(jellyfish);
  return { ...scene, table: scene.table.filter((_, at) => at !== caught) };
}

export function withTrophy(scene: View, seat: number, jellyfish: string): View {
  return withDiver(scene, seat, { trophies: [...scene.divers[seat]!.trophies, jellyfish] });
}

export function beforeCatch(scene: View, seat: number, jellyfish: string): View {
  const trophies = scene.divers[seat]!.trophies.slice(0, -1);
  return withDiver({ ...scene, table: [...scene.table, jellyfish] }, seat, { trophies });
}
