/**
 * A browser keeps each address's saves apart, and a party is seldom at the address of her own app. So when she goes
 * there from her app, the link tells who she is and where she lives. That part of a link is never sent to a server.
 */
import * as v from 'valibot';
import { seal, unseal, type EnvelopeKind } from '$shared/envelope';
import type { Profile } from '$shared/profiles';
import { PROFILE } from '$shared/profiles/profile';
import { ifSound } from '$shared/schemas';
import { unfinished } from '$shared/unfinished';

const VISITOR = v.object({
  ...PROFILE.entries,
  /** The address of her own app, if a link can lead there. */
  home: ifSound(v.pipe(v.string(), v.url(), v.regex(/^https?:[^#]*$/))),
});

export type Visitor = v.InferOutput<typeof VISITOR>;

const INTRODUCTION: EnvelopeKind<Visitor> = { name: 'child', version: 1, schema: VISITOR };

/** She is a guest here, and only this tab knows her. */
export const visitor = unfinished<Visitor>('visitor');

/** The address of this page. That of a file is private, and leads nowhere on another device. */
export const ownPage = (): string | undefined =>
  location.protocol === 'file:' ? undefined : location.origin + location.pathname;

/** The address of the page that a pasted invitation is to. */
export function pageIn(pasted: string): string | undefined {
  const found = /https?:\/\/[^\s#<>"]+(?=#\/(?:room|tv|class)\/)/i.exec(pasted.replace(/\p{Cf}/gu, ''))?.[0];
  try {
    return found && new URL(found).href;
  } catch {
    return undefined;
  }
}

/** Her age is no business of the party's. */
export const introduction = (child: Profile): string =>
  seal(INTRODUCTION, { ...child, born: undefined, home: ownPage() });

/** If the last part of an address introduces a child: she, and the address without her. */
export function introducedBy(parts: readonly string[]): { path: string[]; child?: Visitor } | undefined {
  const last = parts.at(-1) ?? '';
  if (!last.startsWith(`${INTRODUCTION.name}.`)) return undefined;
  const opened = unseal(INTRODUCTION, last);
  return { path: parts.slice(0, -1), child: typeof opened === 'string' ? undefined : opened.contents };
}
