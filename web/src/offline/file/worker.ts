/** The engine's worker in the one file. It is a classic one, since a page from `file://` can start no other. */
import type { EngineFiles } from '../python';
import { serveEngine } from '../wire';
import { unpack, type Files } from './parcel';

const FOLDER = 'file:///ulov/';

// Pyodide refuses a classic worker, which it knows by this.
Object.assign(self, {
  importScripts() {
    throw new TypeError('This worker imports modules.');
  },
});

function engineIn(files: Files): EngineFiles {
  self.fetch = async (address) => new Response(files[String(address).slice(FOLDER.length)]);
  const module = (name: string) =>
    `data:text/javascript,${encodeURIComponent(new TextDecoder().decode(files[name]))}`;
  return { folder: FOLDER, module };
}

// The first message is the parcel, and the wire takes all the others.
onmessage = ({ data }: MessageEvent<string>) => serveEngine(unpack(data).then(engineIn));
