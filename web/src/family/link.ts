import * as v from 'valibot';
import type { EnvelopeKind } from '$shared/envelope';

const LINK = v.object({
  secret: v.pipe(v.string(), v.regex(/^[\w-]{20,100}$/)),
  /** The table's address, without its last slash. */
  table: v.pipe(v.string(), v.url(), v.regex(/^https?:/)),
});

export type FamilyLink = v.InferOutput<typeof LINK>;

/** What brings a hosted family to another device. */
export const FAMILY_LINK: EnvelopeKind<FamilyLink> = { name: 'family', version: 1, schema: LINK };
