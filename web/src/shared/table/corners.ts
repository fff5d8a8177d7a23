import { createContext, type Snippet } from 'svelte';

/** The corner buttons, which whoever shows a table supplies: they differ between a room and a replay. */
export interface Corners {
  left: Snippet;
  right: Snippet;
}

export const [getCorners, setCorners] = createContext<Corners>();
