import { getContext, setContext } from 'svelte';

/** A level or an experiment that is played for some other screen than the voyage's map. */
export interface Errand {
  /** What she has begun on an errand is kept apart from what she has begun elsewhere. */
  name: string;
  /** A level's button that leads back. */
  way?: { icon: string; label: string; onclick: () => void };
  /** The profile that gets an experiment's star, if not the chosen one. With `null`, nobody gets a level's either. */
  child?: string | null;
  /** An experiment's dice wait for this. */
  resumed?(): Promise<void> | undefined;
  onfinished(stars: number): void;
}

const KEY = Symbol();

/** For all that this component shows. */
export const sendOn = (errand: Errand): void => void setContext(KEY, errand);

export const errandOf = (): Errand | undefined => getContext(KEY);

/** The name under which to keep unfinished work. */
export const onErrand = (name: string): string => [name, errandOf()?.name].filter(Boolean).join('-');
