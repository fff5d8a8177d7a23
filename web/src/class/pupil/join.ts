import { api, ask, inRoom, insist, type Asking, type Schema } from '$shared/api';
import { claimPlace } from '$shared/live/claim';
import { classList } from '$shared/saves/classes';

type Request = (id: string, signal: AbortSignal) => Asking<Schema['Admission']>;

async function tokenFrom(code: string, request: Request): Promise<string> {
  return (await claimPlace(classList, code, (id) => insist((signal) => ask(request(id, signal))))).token;
}

/** As a newcomer. It gives her token. */
export const join = (code: string, who: Omit<Schema['Newcomer'], 'id'>): Promise<string> =>
  tokenFrom(code, (id, signal) =>
    api.POST('/api/classes/{code}/pupils', { ...inRoom(code), body: { ...who, id }, signal }),
  );

/** As a pupil who is on the roll. With none, it gives the place whose answer this device never got. */
export const arrive = (code: string, pupil?: number): Promise<string> =>
  tokenFrom(code, (id, signal) =>
    api.POST('/api/classes/{code}/arrivals', { ...inRoom(code), body: { id, pupil }, signal }),
  );

/** Puts her back on the roll. */
export const giveBack = (code: string, token: string): Promise<unknown> =>
  insist((signal) => ask(api.DELETE('/api/classes/{code}/arrivals', { ...inRoom(code, token), signal })));
