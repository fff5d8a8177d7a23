/** Homework's two envelopes, as `docs/formats.md` has them, and where their links lead. */
import * as v from 'valibot';
import { envelopeIn, unseal, type EnvelopeKind } from '$shared/envelope';
import { ifSound, INTEGER, tableOf } from '$shared/schemas';
import type { CodedError } from '$shared/text';
import { linkWith, publicAddress } from '../party/address';
import { ownPage } from '../party/visitor';

/** As in `classroom/homework.py`. */
export const MOST_STOPS = 6;

const SET = {
  id: v.pipe(v.string(), v.regex(/^[0-9a-f]{12}$/)),
  stops: v.pipe(
    v.array(v.pipe(v.string(), v.regex(/^[a-z-]{1,40}$/))),
    v.minLength(1),
    v.maxLength(MOST_STOPS),
    v.check((stops) => new Set(stops).size === stops.length),
  ),
  /** The address of the teacher's page. */
  desk: ifSound(v.pipe(v.string(), v.maxLength(200), v.url(), v.regex(/^https?:\/\/[^#@\s]*$/))),
};

const HOMEWORK = v.object({ ...SET, at: v.pipe(INTEGER, v.minValue(0), v.maxValue(2 ** 40)) });
const RESULT = v.object({
  ...SET,
  child: v.string(),
  name: v.pipe(v.string(), v.maxLength(60)),
  stars: tableOf(INTEGER),
});

export type Homework = v.InferOutput<typeof HOMEWORK>;
export type Result = v.InferOutput<typeof RESULT>;

export const HOMEWORK_LINK: EnvelopeKind<Homework> = { name: 'homework', version: 1, schema: HOMEWORK };
export const RESULT_LINK: EnvelopeKind<Result> = { name: 'result', version: 1, schema: RESULT };

export type Opened<T> = T & { envelope: string };

export const NEWER: CodedError = { code: 'link-from-newer-version' };
const DAMAGED: CodedError = { code: 'link-damaged' };

/** What this part of an address carries, or why it carries nothing. */
export function openLink<T>(kind: EnvelopeKind<T>, part: string): Opened<T> | CodedError {
  const envelope = envelopeIn(part) ?? '';
  const opened = unseal(kind, envelope);
  return opened === 'newer' ? NEWER : opened === 'damaged' ? DAMAGED : { ...opened.contents, envelope };
}

/** A table that families can reach sends them to its offline app, which then needs no network. */
export function linkHome(envelope: string): string {
  const table = publicAddress(ownPage());
  return table ? `${new URL('app/', table).href}#/open/${envelope}` : linkWith(envelope);
}

/** Whether a tap opens it far away. Any other link must be pasted into Ulov. */
export const isTappable = (link: string): boolean => link.includes('://') && !!publicAddress(link);

/**
 * Anybody can write a result, so its `desk` is followed only to the front page of a computer nearby. A table that
 * all can reach needs no more, since its results' links lead to it.
 */
export function isHerComputer(desk: string | undefined): desk is string {
  if (!desk || publicAddress(desk)) return false;
  const { origin, hostname } = new URL(desk);
  return !/^\[(?!::1\])/.test(hostname) && [`${origin}/`, `${origin}/index.html`].includes(desk);
}

/** It leads straight to the teacher's page if anybody can reach that, and otherwise to the family's own site. */
export function linkBack(envelope: string, desk: string | undefined): string {
  const table = publicAddress(desk);
  return table ? `${table}#/open/${envelope}` : linkWith(envelope);
}
