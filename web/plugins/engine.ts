import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, existsSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { loadPyodide, version } from 'pyodide';
import type { Plugin } from 'vite';

const here = (path: string) => fileURLToPath(new URL(path, import.meta.url));

const PACKAGE = here('../../src/ulov');
const PYODIDE = here('../node_modules/pyodide');
const CACHE = here('../node_modules/.cache/ulov-engine');
const PACKER = readFileSync(here('pack_engine.py'), 'utf8');

/** The layers that need the standard library alone. */
const SHIPPED =
  /^((__init__|registry|records)\.py|(core|games|bots|coach|table|links|voyage|classroom|service|device)\/.*\.(py|toml))$/;
/** A game's parts that need more than that. */
const LEFT_OUT = /^games\/\w+\/(terminal|print|encoding)[./]/;
/** They are shipped as `.js`: some hosts do not know that `.mjs` is a script. */
const RUNTIME = ['pyodide.mjs', 'pyodide.asm.mjs', 'pyodide.asm.wasm'];

function sources(): [string, Buffer][] {
  const names = readdirSync(PACKAGE, { recursive: true, encoding: 'utf8' }).map((name) =>
    name.replaceAll('\\', '/'),
  );
  return names
    .filter((name) => SHIPPED.test(name) && !LEFT_OUT.test(name))
    .sort()
    .map((name) => [name, readFileSync(join(PACKAGE, name))]);
}

/** Pyodide itself compiles the engine, since bytecode suits one version of Python only. */
async function pack(files: [string, Buffer][], folder: string): Promise<void> {
  const python = await loadPyodide({ indexURL: PYODIDE });
  for (const [name, data] of files) {
    python.FS.mkdirTree(dirname(`/source/ulov/${name}`));
    python.FS.writeFile(`/source/ulov/${name}`, data);
  }
  python.runPython(PACKER);
  rmSync(CACHE, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  for (const name of ['catalog.json', 'modules.txt', 'engine.zip'])
    writeFileSync(join(folder, name), python.FS.readFile(`/${name}`));
}

/** Puts Pyodide and the packed engine into the app, and tells the scripts where they are. */
export async function engine(): Promise<{ plugin: Plugin; define: Record<string, string> }> {
  const files = sources();
  const digest = createHash('sha256').update(version + PACKER);
  for (const [name, data] of files) digest.update(name).update(data);
  const hash = digest.digest('hex').slice(0, 12);
  const packed = join(CACHE, hash);
  if (!existsSync(join(packed, 'engine.zip'))) await pack(files, packed);

  // Apart, so that a new version of the engine does not fetch Pyodide again.
  const [runtime, archive] = [`runtime-${version}/`, `engine-${hash}.zip`];
  const { info } = JSON.parse(readFileSync(join(PYODIDE, 'pyodide-lock.json'), 'utf8'));
  const catalog = readFileSync(join(packed, 'catalog.json'), 'utf8');
  const bytes = statSync(join(packed, 'engine.zip')).size + statSync(join(PYODIDE, 'pyodide.asm.wasm')).size;
  const modules = Number(readFileSync(join(packed, 'modules.txt'), 'utf8'));
  return {
    define: {
      BUILT: JSON.stringify({ runtime, archive, lock: { info, packages: {} }, bytes, modules }),
      CATALOG: JSON.stringify(catalog),
    },
    plugin: {
      name: 'ulov-engine',
      generateBundle() {
        const emit = (name: string, path: string) =>
          this.emitFile({ type: 'asset', fileName: `assets/${name}`, source: readFileSync(path) });
        for (const name of RUNTIME) emit(runtime + name.replace(/\.mjs$/, '.js'), join(PYODIDE, name));
        emit(archive, join(packed, 'engine.zip'));
      },
    },
  };
}
