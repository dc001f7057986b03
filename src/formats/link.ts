import { checkSize, decodeText, MAX_BYTES, parseJson } from './document.js';
import { FormatError } from './errors.js';

/** Browsers take longer addresses, but nothing that people send links with does. */
const MAX_LINK_LENGTH = 100_000;

/** Ends each code, since chat apps leave a last `-` or `_` out of a link. */
const END = 'e';

/** One slice inflates to about a megabyte at most, so a bomb is caught before it has grown. */
const SLICE_BYTES = 1024;

function checkLinkLength({ length }: string): void {
  if (length > MAX_LINK_LENGTH) {
    throw new FormatError(
      'longLink',
      `a link holds at most ${MAX_LINK_LENGTH} characters: use a file`,
      { max: MAX_LINK_LENGTH },
    );
  }
}

/** Data as a code for a link: JSON, in zlib's format with its checksum, in base64url. */
export async function encodeLink(data: object): Promise<string> {
  const json = new Blob([JSON.stringify(data)]);
  checkSize(MAX_BYTES, json.size);
  const bytes = await new Response(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(
    Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''),
  );
  const code = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '') + END;
  checkLinkLength(code);
  return code;
}

async function inflate(bytes: Uint8Array<ArrayBuffer>): Promise<ArrayBuffer> {
  const { readable, writable } = new DecompressionStream('deflate');
  const parts: Uint8Array<ArrayBuffer>[] = [];
  let size = 0;
  const collector = new WritableStream({
    write(part: Uint8Array<ArrayBuffer>) {
      size += part.length;
      checkSize(MAX_BYTES, size);
      parts.push(part);
    },
  });
  const feed = async (): Promise<void> => {
    const writer = writable.getWriter();
    for (let at = 0; at < bytes.length; at += SLICE_BYTES)
      await writer.write(bytes.subarray(at, at + SLICE_BYTES));
    await writer.close();
  };
  // Whatever stops the feeding also stops the collecting, which reports it.
  feed().catch(() => {});
  await readable.pipeTo(collector);
  return new Blob(parts).arrayBuffer();
}

export async function decodeLink(text: string): Promise<unknown> {
  checkLinkLength(text);
  // What follows the code, such as a full stop, came from the sentence around the link.
  const [code] = text.split(/[^\w-]/, 1);
  try {
    if (!code.endsWith(END)) throw new Error('no end');
    const binary = atob(code.slice(0, -1).replaceAll('-', '+').replaceAll('_', '/'));
    return parseJson(
      decodeText(await inflate(Uint8Array.from(binary, (sign) => sign.charCodeAt(0)))),
    );
  } catch (error) {
    throw error instanceof FormatError
      ? error
      : new FormatError('cutShort', 'its end is missing, or does not match the rest');
  }
}
