/** The offline app as one file, which needs no server and has nothing beside it. */
import { tableFirst } from './ahead';
import { start } from './start';
import { installation } from './offline/installation.svelte';
import { deviceTransport, endingWithPage } from './offline/transport';
import { unpack, type Files } from './offline/file/parcel';

const inside = (id: string) => document.getElementById(id)?.textContent ?? '';

function startWorker(): Worker {
  const worker = new Worker(URL.createObjectURL(new Blob([inside('worker')], { type: 'text/javascript' })));
  worker.postMessage(inside('engine'));
  return endingWithPage(worker);
}

let kits: Promise<Files> | undefined;

installation.noteFile();
void start(
  deviceTransport(
    tableFirst().then(startWorker),
    () => installation.noteBrokenFile(),
    async (name) => new Response((await (kits ??= unpack(inside('kits'))))[name]),
  ),
);
