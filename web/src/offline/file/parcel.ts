import { XzReadableStream } from 'xz-decompress';
import { fromBase64 } from './base64';

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** Opens what `ulov/takeaway/one_file.py` has packed. */
export async function unpack(base64: string): Promise<Files> {
  const stream = new XzReadableStream(new Response(fromBase64(base64)).body!);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(start, (start += size))]),
  );
}
