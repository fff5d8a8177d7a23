/** Runs the one file's page, which `plugins/one-file.ts` has deflated to a third of its size. */
import { inflateSync } from 'fflate';
import { fromBase64 } from './base64';

const script = document.createElement('script');
script.type = 'module';
script.text = new TextDecoder().decode(inflateSync(fromBase64(document.getElementById('page')!.textContent)));
document.body.append(script);
