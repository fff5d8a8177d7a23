import type { PyodideConfig } from 'pyodide';
import { refusal, type Answer, type Question } from './protocol';
import { store } from './store';

/** Where the build put Pyodide and the packed engine, beside this script. */
declare const BUILT: { runtime: string; archive: string; lock: PyodideConfig['lockFileContents'] };

type Pair = Iterable<number | string> & { destroy(): void };

interface Engine {
  answer(method: string, target: string, token: string, body: Uint8Array): Promise<Pair>;
  move_bot(code: string): Promise<Pair>;
}

const GLUE = `
from ulov.device.engine import Engine

class Bridged(Engine):
    async def answer(self, method, target, token, body):
        return await super().answer(method, target, token, body.to_bytes())

Bridged`;

async function start(): Promise<Engine> {
  const beside = (name: string) => new URL(name, location.href).href;
  const indexURL = beside(BUILT.runtime);
  const { loadPyodide }: typeof import('pyodide') = await import(/* @vite-ignore */ `${indexURL}pyodide.mjs`);
  const python = await loadPyodide({
    indexURL,
    packageBaseUrl: indexURL,
    stdLibURL: beside(BUILT.archive),
    lockFileContents: BUILT.lock,
  });
  return python.runPython(GLUE)(store);
}

const engine = start();
let last: Promise<unknown> = engine;

/** The engine takes one call at a time. */
function inTurn(call: (engine: Engine) => Promise<Pair>): Promise<Answer> {
  async function run(): Promise<Answer> {
    try {
      const pair = await call(await engine);
      const [status, json] = [...pair] as [number, string];
      pair.destroy();
      return { status, json };
    } catch (error) {
      console.error(error);
      return refusal('engine-failed');
    }
  }
  const answer = last.then(run, run);
  last = answer;
  return answer;
}

export function ask({ method, target, token, body }: Question): Promise<Answer> {
  return inTurn((ready) => ready.answer(method, target, token, body));
}

export function moveBot(code: string): Promise<Answer> {
  return inTurn((ready) => ready.move_bot(code));
}
