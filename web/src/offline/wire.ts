import { refusal, type FromWorker, type ToWorker } from './protocol';
import { startEngine, type EngineFiles } from './python';
import { canSave, changes, store } from './store';

const post = (message: FromWorker) => postMessage(message);

/** Makes this worker the wire between the page and the engine. With no database, it keeps games in memory. */
export function serveEngine(files: EngineFiles | Promise<EngineFiles>): void {
  const database = canSave().then((isSaving) => {
    post({ isSaving });
    return isSaving ? store : undefined;
  });
  const starting = Promise.resolve(files)
    .then((found) =>
      startEngine(found, {
        database,
        post: (id, json) => post({ id, message: JSON.parse(json) }),
        reach: (share) => post({ share }),
      }),
    )
    .catch((error) => void console.warn(error));
  // With no engine, the page itself refuses every request and says why.
  void starting.then((engine) => post({ isRunning: !!engine }));

  changes?.addEventListener('message', async ({ data }) => (await starting)?.note_change(data));

  onmessage = async ({ data }: MessageEvent<ToWorker>) => {
    const { id } = data;
    try {
      const engine = await starting;
      if (!engine) return;
      if (data.type === 'close') return engine.stop(id);
      if (data.type === 'listen') return engine.listen(id, data.code, data.token);
      const { method, target, token, body } = data.question;
      const [status, json] = await engine.answer(method, target, token, body);
      post({ id, answer: { status, json } });
    } catch (error) {
      console.error(error);
      post({ id, answer: refusal('engine-failed') });
    }
  };
}
