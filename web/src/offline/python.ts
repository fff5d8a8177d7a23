import type { PyodideConfig } from 'pyodide';
import { store } from './store';

/** Where the build put Pyodide and the packed engine, beside this script. */
declare const BUILT: { runtime: string; archive: string; lock: PyodideConfig['lockFileContents'] };

/** `ulov/device/engine.py`. */
export interface Engine {
  answer(method: string, target: string, token: string, body: Uint8Array): Promise<[number, string]>;
  listen(listener: number, code: string, token: string): void;
  stop(listener: number): void;
  note_change(code: string): void;
}

const GLUE = `
from pyodide.ffi import to_js
from ulov.device.engine import Engine

class Bridged(Engine):
    async def answer(self, method, target, token, body):
        return to_js(await super().answer(method, target, token, body.to_bytes()))

Bridged`;

export async function startEngine(post: (listener: number, json: string) => void): Promise<Engine> {
  const beside = (name: string) => new URL(name, location.href).href;
  const indexURL = beside(BUILT.runtime);
  const { loadPyodide }: typeof import('pyodide') = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  const python = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: beside(BUILT.archive),
    lockFileContents: BUILT.lock,
  });
  return python.runPython(GLUE)(store, post);
}
