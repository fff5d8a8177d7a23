/** Runs the one file's page, which `plugins/one-file.ts` has deflated to a third of its size. */
import { inflateSync } from 'fflate';
import { fromBase64 } from './base64';

/** The browser's own way is several times as quick, and an old browser lacks it. */
async function inflated(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  try {
    const inflating = new DecompressionStream('deflate-raw');
    return await new Response(new Response(bytes).body!.pipeThrough(inflating)).text();
  } catch {
    return new TextDecoder().decode(inflateSync(bytes));
  }
}

void inflated(fromBase64(document.getElementById('page')!.textContent)).then((text) =>
  document.body.append(Object.assign(document.createElement('script'), { type: 'module', text })),
);
