import { tableFirst } from './ahead';
import { start } from './start';
import { installation } from './offline/installation.svelte';
import { keepKits } from './offline/kits.svelte';
import { deviceTransport, endingWithPage } from './offline/transport';

// The worker starts once the files are kept, so that nothing is fetched twice.
const worker = tableFirst()
  .then(() => installation.start(keepKits))
  .then(() => new Worker(new URL('./offline/worker.ts', import.meta.url), { type: 'module' }))
  .then(endingWithPage);

void start(
  deviceTransport(
    worker,
    () => installation.noteBrokenEngine(),
    (name) => fetch(name),
  ),
);
