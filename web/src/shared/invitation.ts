import { decoded } from './route.svelte';

export interface Invited {
  /** Only letters and digits. The server knows which of them a code can have. */
  code: string;
  /** Given when the link hands over a seat. */
  token?: string;
}

const SIGN = '[\\p{L}\\p{N}]';
const CODE = `(${SIGN}{4})[-‐‑–— ]{0,3}(${SIGN}{4})`;
const IN_LINK = new RegExp(`/(?:room|tv|review|class)/${CODE}(?:/([\\w-]{20,}))?`, 'iu');
const IN_SENTENCE = new RegExp(`(?:^|[^\\p{L}\\p{N}])(?=${CODE}(?!${SIGN}))`, 'gu');

/** Pasted text without a messenger's invisible marks and escapes. */
export const unwrapped = (pasted: string): string =>
  pasted.replace(/\p{Cf}/gu, '').replace(/(%[0-9a-f]{2})+/gi, (escaped) => decoded(decoded(escaped)));

/** A room's or a class's code in whatever was typed or pasted: alone, in a link, or in all that a messenger wrapped round it. */
export function readInvitation(given: string): Invited {
  const text = unwrapped(given);
  const link = IN_LINK.exec(text);
  if (link) return { code: link[1] + link[2], token: link[3] };
  const signs = text.replace(/[^\p{L}\p{N}]/gu, '');
  const found = signs.length > 8 ? [...text.matchAll(IN_SENTENCE)].map(([, head, tail]) => head + tail) : [];
  return { code: found.findLast((code) => code === code.toUpperCase()) ?? signs.slice(0, 40) };
}

/** The same, from the parts of the page's address after its screen's name. */
export function invitedBy(path: readonly string[]): Invited {
  const link = `/room/${path.join('/')}`;
  return readInvitation(IN_LINK.test(link) ? link : (path[0] ?? ''));
}
