import { ApiError } from '../../api/errors.ts';

const MEGABYTE = 1024 * 1024;

/** The statuses with which another server points elsewhere. */
export const REDIRECTS = new Set([301, 302, 303, 307, 308]);

/** Counts the bytes as they are unpacked, so a small compressed reply cannot fill the memory. */
export async function readReply(
  body: AsyncIterable<Uint8Array> | null,
  url: URL,
  maxBytes: number,
): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.byteLength;
    if (size > maxBytes) {
      const limit = Number((maxBytes / MEGABYTE).toPrecision(2));
      throw new ApiError('too_large', `${url.host} sent more than ${limit} MB, which is too much.`);
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
