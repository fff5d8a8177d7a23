declare module 'nosleep.js/src/media.js' {
  /** An empty film, as `data:` addresses. */
  const films: { mp4: string; webm: string };
  export default films;
}

/** `web/plugins/art.ts` makes it. Each record holds the texts of drawings by their names. */
declare module 'virtual:art' {
  export const FIRST: Record<string, string>;
  export const FOLDERS: Record<string, (() => Promise<{ default: Record<string, string> }>) | undefined>;
}

/** `web/plugins/texts.ts` makes it. For each language, it fetches Fluent's source by the name of a pack. */
declare module 'virtual:texts' {
  const packs: Record<
    string,
    Record<string, () => Promise<{ default: { source: string; hasGaps: boolean } }>>
  >;
  export default packs;
}

/** `web/plugins/texts.ts` makes it from each language's `language.json`. */
declare module 'virtual:languages' {
  const facts: Record<string, { name: string; spellings: string[] }>;
  export default facts;
}

/** The address of the program's releases, or nothing. `vite.config.ts` sets it. */
declare const RELEASES: string;

/** Only in the offline app and the one file. `web/plugins/engine.ts` sets it. */
declare const BUILT: {
  /** Where Pyodide and the packed engine lie. The archive's name changes with every change to the engine. */
  runtime: string;
  archive: string;
  lock: import('pyodide').PyodideConfig['lockFileContents'];
  /** How much the engine fetches as it starts, and how many modules Python then has. */
  bytes: number;
  modules: number;
};
