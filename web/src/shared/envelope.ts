/** What a link carries after its `#`: `KIND.VERSION.CONTENTS.CHECKSUM`. `docs/formats.md` has the details. */
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import * as v from 'valibot';
import { hashOf } from './hash';
import { unwrapped } from './invitation';
import type { Format } from './storage';

/** As in `links/envelope.py`. */
const LONGEST = 32_000;
const MOST_UNPACKED = 128 * 1024;
const CHECKSUM_LENGTH = 8;

export interface EnvelopeKind<T> extends Omit<Format<T>, 'fresh'> {
  name: string;
}

export type EnvelopeFault = 'damaged' | 'newer';

export function seal<T>({ name, version }: EnvelopeKind<T>, contents: T): string {
  const base64 = btoa(strFromU8(deflateSync(strToU8(JSON.stringify(contents)), { level: 9 }), true));
  const sealed = `${name}.${version}.${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
  return `${sealed}.${hashOf(sealed).slice(0, CHECKSUM_LENGTH)}`;
}

/** The envelope in whatever was pasted, whole or not, without a messenger's line breaks and escapes. */
export function envelopeIn(text: string): string | undefined {
  const plain = unwrapped(text.replace(/[\r\n]/g, ''));
  return /(?:^\s*|#\/(?:[\w-]+\/)+)([a-z]+\.\d+\.[\w-]*(?:\.[0-9a-f]{1,8})?)/.exec(plain)?.[1];
}

export const kindOf = (envelope: string): string => envelope.split('.')[0];

export function unseal<T>(kind: EnvelopeKind<T>, envelope: string): { contents: T } | EnvelopeFault {
  const [name, version, base64, checksum] = envelope.split('.');
  const isWhole =
    envelope.length <= LONGEST &&
    checksum === hashOf(`${name}.${version}.${base64}`).slice(0, CHECKSUM_LENGTH);
  if (!isWhole) return 'damaged';
  if (name !== kind.name || Number(version) > kind.version) return 'newer';
  try {
    const bytes = strToU8(atob(base64.replaceAll('-', '+').replaceAll('_', '/')), true);
    // Whatever does not fit is cut off, and is then no JSON.
    const json = inflateSync(bytes, { out: new Uint8Array(MOST_UNPACKED) });
    return { contents: v.parse(kind.schema, JSON.parse(strFromU8(json))) };
  } catch {
    return 'damaged';
  }
}
