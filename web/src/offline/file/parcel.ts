import { XzReadableStream } from 'xz-decompress';

export type Files = Record<string, Uint8Array<ArrayBuffer>>;

/** Opens what `ulov/takeaway/one_file.py` has packed. */
export async function unpack(base64: string): Promise<Files> {
  const text = atob(base64);
  const packed = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) packed[at] = text.charCodeAt(at);
  const stream = new XzReadableStream(new Response(packed).body!);
  const bytes = new Uint8Array(await new Response(stream).arrayBuffer());
  let start = bytes.indexOf(10) + 1;
  const sizes: Record<string, number> = JSON.parse(new TextDecoder().decode(bytes.subarray(0, start)));
  return Object.fromEntries(
    Object.entries(sizes).map(([name, size]) => [name, bytes.subarray(start, (start += size))]),
  );
}
