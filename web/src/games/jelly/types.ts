import type { Happening, Schema, Snapshot } from '$shared/api';
import type { Sitting } from '$shared/table';
import type { OwnCard } from './own-cards';

export type View = Omit<Schema['JellyFacts'], 'cards'> & { cards: OwnCard[] };
export type JellySnapshot = Snapshot<View>;
export type JellySitting = Sitting<View>;
export type Outcome = View['outcome'];
export type TrackName = 'draw' | 'play';
export type Happened<Kind extends Happening['kind']> = Extract<Happening, { kind: Kind }>;

/** Something that can be tapped, named so that the one to suggest can be told from the others. */
export type Tap =
  | 'main'
  | 'side'
  | `jellyfish ${number}`
  | `card ${string}`
  | `picked ${number}`
  | `move ${string}`
  | `answer ${number}`;
