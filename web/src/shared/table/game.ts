import type { Component } from 'svelte';
import type { Facts, Schema, Snapshot } from '../api';
import type { Table as EditionTable } from '../editor/editions';
import type { Prompt } from '../text/prompt';
import type { Sitting } from './sitting';

/** One thing that a player caught, for the counting at the end. */
export interface Trophy {
  sprite: string;
  points: number;
  /** A number to show on it when it settles a tie. */
  size?: number;
}

export interface Verdict extends Prompt {
  /** Set when the trophies' sizes settled a tie. */
  bySize?: boolean;
}

/** What a game's `parts.ts` offers, loaded when it is first played. */
export interface GameParts<F = Facts> {
  Table: Component<{ sitting: Sitting<F> }>;
  /** Illustrated rules, of only what this edition has. In a team's game they leave the goal and the end to `HouseRules`. */
  Rules: Component<{ table: EditionTable; played?: Snapshot<F> }>;
  /** Draws a die that has a colour, and faces of its own. With no face, it has yet to fall. */
  Die?: Component<{ colour: string; face: Pick<Schema['DieFace'], 'symbol' | 'dots'> | null }>;
  /** The dice themselves catch or miss, so real ones are guessed at before they are thrown. */
  isThrowATry?: boolean;
  trophies(view: F, seat: number): Trophy[];
  /** Why the game ended now. */
  ending(snapshot: Snapshot<F>): Prompt;
  /** Why the winner won, in words that name nobody. */
  verdict(snapshot: Snapshot<F>): Verdict;
}

/** What a game's `index.ts` exports. It is part of the first screen, so it imports nothing but types. */
export interface GameFace<F = Facts> {
  guide: string;
  /** The sprite of a player's figure, less its colour and mood. */
  figure: string;
  /** The sprite that stands for a point. */
  prize: string;
  /** Whether it has secret hands, and dice to add up. */
  hasCards: boolean;
  load(): Promise<GameParts<F>>;
}
