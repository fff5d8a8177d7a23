import { api, ask, bearer, inRoom, type Asking, type Difficulty, type Schema } from '$shared/api';
import { attempt } from '$shared/attempt';
import { download } from '$shared/download';
import { randomId } from '$shared/id';
import { language } from '$shared/text';
import type { ClassLine } from '../line.svelte';
import { putOffBesides } from '../opening';

export type Rules = Omit<Schema['DealRequest'], 'id'>;

type Options<Path> = {
  params: { path: { code: string } & Path };
  headers: Record<string, string>;
  signal: AbortSignal;
};

/** A teacher's requests. One that changes something gives false if it is refused. */
export class Leader {
  readonly code: string;
  readonly token: string;
  readonly line: ClassLine;

  constructor(code: string, token: string, line: ClassLine) {
    this.code = code;
    this.token = token;
    this.line = line;
  }

  get name(): string | null {
    return this.line.view?.name ?? null;
  }

  rename(name: string): Promise<boolean> {
    return this.#send({}, (options) => api.PUT('/api/classes/{code}/name', { ...options, body: { name } }));
  }

  previewRoster(body: Schema['PastedRoster']): Promise<Schema['RosterPreview']> {
    const options = { ...inRoom(this.code, this.token), body };
    return this.line.persist((signal) =>
      ask(api.POST('/api/classes/{code}/roster/preview', { ...options, signal })),
    );
  }

  enrol(names: string[]): Promise<boolean> {
    return this.#send({}, (options) =>
      api.POST('/api/classes/{code}/roster', { ...options, body: { names } }),
    );
  }

  /** Begins the meeting that follows the one of this time. */
  async meet(after: number | null): Promise<boolean> {
    await putOffBesides(this.code);
    return this.#send({}, (options) =>
      api.POST('/api/classes/{code}/meetings', { ...options, body: { after } }),
    );
  }

  set(body: Schema['StageRequest']): Promise<boolean> {
    return this.#send({}, (options) => api.PUT('/api/classes/{code}/stage', { ...options, body }));
  }

  /** Moving on ends a pause. */
  goTo(step: string): Promise<boolean> {
    return this.set({ step, paused: false });
  }

  /** Every device goes to it at once. */
  addStep(step: Schema['AddedStep']['step']): Promise<boolean> {
    const body = { step, id: randomId() };
    return this.#send({}, (options) => api.POST('/api/classes/{code}/steps', { ...options, body }));
  }

  show(step: string, shown: Schema['Showing']['shown']): Promise<boolean> {
    return this.#send({ step }, (options) =>
      api.PUT('/api/classes/{code}/steps/{step}', { ...options, body: { shown } }),
    );
  }

  clear(step: string): Promise<boolean> {
    return this.#send({ step }, (options) => api.DELETE('/api/classes/{code}/steps/{step}', options));
  }

  edit(pupil: number, body: Schema['PupilChanges']): Promise<boolean> {
    return this.#send({ pupil }, (options) =>
      api.PUT('/api/classes/{code}/pupils/{pupil}', { ...options, body }),
    );
  }

  remove(pupil: number): Promise<boolean> {
    return this.#send({ pupil }, (options) => api.DELETE('/api/classes/{code}/pupils/{pupil}', options));
  }

  /** Another child came in as this pupil. */
  sendBack(pupil: number): Promise<boolean> {
    return this.#send({ pupil }, (options) =>
      api.DELETE('/api/classes/{code}/pupils/{pupil}/arrival', options),
    );
  }

  letIn(knock: string, body: Schema['Welcome']): Promise<boolean> {
    return this.#send({ knock }, (options) =>
      api.PUT('/api/classes/{code}/knocks/{knock}', { ...options, body }),
    );
  }

  turnAway(knock: string): Promise<boolean> {
    return this.#send({ knock }, (options) => api.DELETE('/api/classes/{code}/knocks/{knock}', options));
  }

  deal(rules: Rules): Promise<boolean> {
    const body = { ...rules, id: randomId() };
    return this.#send({}, (options) => api.POST('/api/classes/{code}/tables', { ...options, body }));
  }

  /** She is the host of every table. `null` gives the seat back to its pupil. */
  handToBot(code: string, seat: number, bot: Difficulty | null): Promise<boolean> {
    return this.#send({ code, seat }, (options) =>
      api.PUT('/api/rooms/{code}/seats/{seat}/bot', { ...options, body: { bot } }),
    );
  }

  results(): Promise<Schema['Results']> {
    return this.line.persist((signal) =>
      ask(api.GET('/api/classes/{code}/results', { ...this.#askedHere({}), signal })),
    );
  }

  courseOf(pupil: number): Promise<Schema['PupilsLesson'][]> {
    const { params, headers } = this.#askedHere({});
    const options = { params: { ...params, path: { code: this.code, pupil } }, headers };
    return this.line.persist((signal) =>
      ask(api.GET('/api/classes/{code}/pupils/{pupil}/lessons', { ...options, signal })),
    );
  }

  saveSheet(): Promise<boolean> {
    const options = { ...this.#askedHere({ lang: language() }), parseAs: 'blob' } as const;
    return attempt(async () =>
      download(
        `ulov-${this.name ?? `class-${this.code}`}.xlsx`,
        await ask(api.GET('/api/classes/{code}/results.xlsx', options)),
      ),
    );
  }

  /** A result's day is the teacher's own, wherever the server stands. */
  #askedHere<Query extends object>(query: Query) {
    const { params, headers } = inRoom(this.code, this.token);
    return {
      params: { ...params, query: { ...query, utc_offset: -new Date().getTimezoneOffset() } },
      headers,
    };
  }

  #send<Path extends object>(path: Path, request: (options: Options<Path>) => Asking): Promise<boolean> {
    const options = { params: { path: { code: this.code, ...path } }, headers: bearer(this.token) };
    return attempt(() => this.line.send((signal) => ask(request({ ...options, signal }))));
  }
}
