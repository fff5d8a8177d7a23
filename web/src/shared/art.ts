const files = import.meta.glob<string>('../../../art/**/*.svg', {
  eager: true,
  query: '?url',
  import: 'default',
});

const addresses = new Map(
  Object.entries(files).map(([path, address]) => [path.replace(/^.*?\/art\/|\.svg$/g, ''), address]),
);

/** Held on to, because a browser may drop a picture that nothing refers to. */
const preloaded = new Map<string, { image: HTMLImageElement; ready: Promise<void> }>();

/** The address of a drawing: `sprite('common/seal')` for art/common/seal.svg. */
export function sprite(name: string): string {
  const address = addresses.get(name);
  if (address === undefined) console.error(`There is no sprite "${name}".`);
  return address ?? '';
}

/** Fetches every sprite whose name starts with one of these, so that none appears late. Never rejects. */
export async function preload(...prefixes: string[]): Promise<void> {
  const names = [...addresses.keys()].filter((name) => prefixes.some((prefix) => name.startsWith(prefix)));
  await Promise.all(names.map(fetchOnce));
}

function fetchOnce(name: string): Promise<void> {
  const known = preloaded.get(name);
  if (known) return known.ready;
  const image = new Image();
  const ready = new Promise<void>((resolve) => {
    image.onload = () => resolve();
    image.onerror = () => {
      preloaded.delete(name);
      resolve();
    };
  });
  image.src = sprite(name);
  preloaded.set(name, { image, ready });
  return ready;
}
