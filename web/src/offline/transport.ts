import { baseAddress, type Hello, type Listener, type Transport } from '$shared/api';
import { withHeadStart } from './head-start';
import { refusal, type Answer, type FromWorker, type ToWorker } from './protocol';
import { waking } from './waking.svelte';

/** The answer of `/api/catalog`, worked out by the engine at build time so that the start page need not wait. */
declare const CATALOG: string;

const respond = ({ status, json }: Answer) => new Response(status === 204 ? null : json, { status });

/** The rules on this device. If the worker cannot start, `onbroken` gives the code of the reason. */
export function deviceTransport(
  starting: Promise<Worker>,
  onbroken: () => string,
  takeaway: Transport['takeaway'],
): Transport {
  const waiting = new Map<number, (answer: Answer) => void>();
  const listeners = new Map<number, Listener>();
  let lastId = 0;
  let broken: Answer | undefined;
  waking.isUnderWay = true;

  function fail(): void {
    waking.isUnderWay = false;
    const answer = (broken ??= refusal(onbroken()));
    waiting.forEach((resolve) => resolve(answer));
  }

  const worker = starting.then((started) => {
    started.onmessage = ({ data }: MessageEvent<FromWorker>) => {
      if ('share' in data) return waking.reach(data.share);
      if ('isSaving' in data) return (waking.isSaving = data.isSaving);
      if ('isRunning' in data) return data.isRunning ? (waking.isUnderWay = false) : fail();
      if ('message' in data) return listeners.get(data.id)?.message(data.message);
      waiting.get(data.id)?.(data.answer);
      waiting.delete(data.id);
    };
    started.onerror = (event) => {
      event.preventDefault();
      fail();
    };
    return started;
  });
  worker.catch(fail);
  const send = (message: ToWorker) => void worker.then((started) => started.postMessage(message), fail);

  return withHeadStart({
    kind: 'device',
    takeaway,

    async fetch(request) {
      const { method, headers } = request;
      const target = request.url.slice(baseAddress().length);
      if (target === '/api/catalog') return respond({ status: 200, json: CATALOG });
      const token = headers.get('Authorization')?.replace('Bearer ', '') ?? '';
      const body = new Uint8Array(await request.arrayBuffer());
      if (broken) return respond(broken);
      const id = ++lastId;
      send({ type: 'ask', id, question: { method, target, token, body } });
      return respond(await new Promise((resolve) => waiting.set(id, resolve)));
    },

    listen(code, first, listener) {
      const id = ++lastId;
      const hello = ({ token }: Hello) => send({ type: 'listen', id, code, token: token ?? '' });
      listeners.set(id, listener);
      hello(first);
      return {
        hello,
        cheer() {}, // Everybody is at this screen, so the page offers no cheers.
        close() {
          listeners.delete(id);
          send({ type: 'close', id });
        },
      };
    },
  });
}

/** A page that has been left may be kept frozen, and its worker would then hold the database against all others. */
export function endingWithPage(worker: Worker): Worker {
  addEventListener('pagehide', () => worker.terminate());
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload());
  return worker;
}
