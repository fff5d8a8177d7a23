import { api, ask, inRoom, isRefusal, type Asking, type Schema } from '$shared/api';
import { attempt } from '$shared/attempt';
import { randomId } from '$shared/id';
import type { ClassLine, PupilView } from '../line.svelte';

/** Her screen shows these by itself, a moment later. */
const EVIDENT = ['class-moved-on', 'class-paused', 'votes-are-shown', 'no-throws-left'];

type Options = ReturnType<typeof inRoom>;

/** A pupil's requests. What she has done reaches the class even if she has handed the device on. */
export class Asker {
  readonly #options: Options;
  readonly #line: ClassLine;

  constructor(code: string, token: string, line: ClassLine) {
    this.#options = inRoom(code, token);
    this.#line = line;
  }

  vote(step: string, answer: string): Promise<unknown> {
    return this.#send({ step, answer }, (options) => api.POST('/api/classes/{code}/votes', options));
  }

  /** With no `dice`, the server throws. */
  throwDice(step: string, dice?: number[]): Promise<unknown> {
    return this.#send({ step, dice }, (options) => api.POST('/api/classes/{code}/throws', options));
  }

  takeBack(step: string): Promise<unknown> {
    return this.#send({ step }, (options) => api.POST('/api/classes/{code}/throws/undo', options));
  }

  finish(step: string): Promise<unknown> {
    return this.#send({ step }, (options) => api.POST('/api/classes/{code}/finishes', options));
  }

  seat(): Promise<Schema['PupilsSeat']> {
    return this.#line.persist((signal) =>
      ask(api.POST('/api/classes/{code}/seat', { ...this.#options, signal })),
    );
  }

  #send<Body>(
    body: Body,
    request: (options: Options & { body: Body & { id: string }; signal: AbortSignal }) => Asking<PupilView>,
  ): Promise<unknown> {
    const options = { ...this.#options, body: { ...body, id: randomId().slice(0, 16) } };
    return attempt(() =>
      this.#line
        .send((signal) => ask(request({ ...options, signal })), { outlasts: true })
        .then(
          (view) => this.#line.take(view),
          (error) => isRefusal(error, ...EVIDENT) || Promise.reject(error),
        ),
    );
  }
}
