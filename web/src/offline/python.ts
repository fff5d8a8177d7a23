import type { PyodideConfig } from 'pyodide';
import { countBytes, REACHED } from './protocol';
import type { Database } from './store';

type Creator = PyodideConfig['createPyodideModule'];

export interface EngineFiles {
  /** Where they are fetched from. */
  folder: string;
  /** The address from which a script among them is imported. */
  module(name: string): string;
}

/** What the worker does for the engine. */
interface Host {
  database: Promise<Database | undefined>;
  post(listener: number, json: string): void;
  /** So much of the start is done, from 0 to 1. */
  reach(share: number): void;
}

/** `ulov/device/engine.py`. */
export interface Engine {
  answer(method: string, target: string, token: string, body: Uint8Array): Promise<[number, string]>;
  listen(listener: number, code: string, token: string): void;
  stop(listener: number): void;
  note_change(code: string): void;
}

const GLUE = `
import sys
from pyodide.ffi import to_js

class Watcher:
    def find_spec(name, path, target=None):
        note_import(len(sys.modules))

sys.meta_path.insert(0, Watcher)
from ulov.device.engine import Engine
from ulov.device.memory import MemoryDatabase
sys.meta_path.remove(Watcher)

class Bridged(Engine):
    def __init__(self, database, post):
        super().__init__(MemoryDatabase() if database is None else database, post)

    async def answer(self, method, target, token, body):
        return to_js(await super().answer(method, target, token, body.to_bytes()))

Bridged`;

/** Some hosts do not know `.wasm`'s type. And when the browser refuses it, Pyodide only warns, and waits for ever. */
function watchCompiling({ reach }: Host): Promise<never> {
  return new Promise((_, reject) => {
    const compile = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        const typed = new Response((await source).body, { headers: { 'Content-Type': 'application/wasm' } });
        const compiled = await compile(typed, imports);
        reach(REACHED.compiled);
        return compiled;
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

function watchFetching({ reach }: Host): void {
  const plain = self.fetch;
  let received = 0;
  const count = (bytes: number) => reach(REACHED.fetched * Math.min(1, (received += bytes) / BUILT.bytes));
  self.fetch = async (...request) => countBytes(await plain(...request), count);
}

export function startEngine(files: EngineFiles, host: Host): Promise<Engine> {
  watchFetching(host);
  return Promise.race([watchCompiling(host), load(files, host)]);
}

async function load(files: EngineFiles, host: Host): Promise<Engine> {
  const indexURL = files.folder + BUILT.runtime;
  const [{ loadPyodide }, { default: createPyodideModule }]: [
    typeof import('pyodide'),
    { default: Creator },
  ] = await Promise.all([
    import(/* @vite-ignore */ files.module(`${BUILT.runtime}pyodide.js`)),
    import(/* @vite-ignore */ files.module(`${BUILT.runtime}pyodide.asm.js`)),
  ]);
  const python = await loadPyodide({
    createPyodideModule,
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: files.folder + BUILT.archive,
    lockFileContents: BUILT.lock,
  });
  let before: number | undefined;
  python.globals.set('note_import', (modules: number) => {
    before ??= modules;
    host.reach(REACHED.python + ((1 - REACHED.python) * (modules - before)) / (BUILT.modules - before));
  });
  return python.runPython(GLUE)(await host.database, host.post);
}
