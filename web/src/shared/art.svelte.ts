import { SvelteMap } from 'svelte/reactivity';
import { FIRST, FOLDERS } from 'virtual:art';

/** It gives nothing while a drawing that it needs has yet to come. */
type Composer = (name: string, drawingOf: (name: string) => string | undefined) => string | undefined;

const composers: Record<string, Composer | undefined> = {};
const drawings = new SvelteMap<string, string>();
const addresses: Record<string, string> = {};
const loading: Record<string, Promise<void> | undefined> = {};
const NOTHING = '<svg xmlns="http://www.w3.org/2000/svg"/>';

function take(files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) drawings.set(name, text);
}

/** It escapes what an address, or the quoted string of a CSS `url()`, would take for its own. */
export const addressOf = (svg: string) =>
  `data:image/svg+xml,${svg.replace(/[%#"\\\n\r\f]/g, encodeURIComponent)}`;

take(FIRST);

/** The address of a drawing: `sprite('common/seal')` for art/common/seal.svg. Reactive: blank until it has come. */
export function sprite(name: string): string {
  if (addresses[name]) return addresses[name];
  const drawing = (composers[name.split('/')[0]] ?? fetched)(name, fetched);
  return drawing ? (addresses[name] = addressOf(drawing)) : addressOf(NOTHING);
}

/** The sprites of this folder have no files: `compose` puts each together from the drawings of others. */
export const composeSprites = (folder: string, compose: Composer): void => void (composers[folder] = compose);

function fetched(name: string): string | undefined {
  if (!drawings.has(name))
    void load(name.split('/')[0]).then(
      () => drawings.has(name) || console.error(`There is no sprite "${name}".`),
      () => {},
    );
  return drawings.get(name);
}

/** The same, as the value of a CSS property. */
export const spriteImage = (name: string): string => `url("${sprite(name)}")`;

/** The text of a drawing, if its folder has come. */
export const drawingOf = (name: string): string | undefined => drawings.get(name);

/** Fetches these folders, so that no drawing appears late. Never rejects. */
export async function preload(...folders: string[]): Promise<void> {
  await Promise.allSettled(folders.map(load));
}

function load(folder: string): Promise<void> {
  return (loading[folder] ??=
    FOLDERS[folder]?.().then(({ default: files }) => take(files)) ?? Promise.resolve());
}
