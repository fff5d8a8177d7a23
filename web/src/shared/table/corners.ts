import { createContext, type Snippet } from 'svelte';

/** The corner buttons, which whoever shows a table supplies: they differ between a room and a replay. */
export interface Corners {
  left: Snippet;
  right: Snippet;
  /** For a puzzle: what stands in place of the game's gauges, and of its main button. */
  side?: Snippet;
  main?: Snippet;
}

export const [getCorners, setCorners] = createContext<Corners>();
