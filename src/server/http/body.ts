import type { Context } from 'hono';
import { ApiError } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import { OPENING_BYTES } from '../../api/rules/import-files.ts';
import { NOT_UNDERSTOOD } from './plain-words.ts';

const PATIENCE_MS = LIMITS.bodyPatienceSeconds * 1000;
const SLOWEST_BYTES_A_MS = LIMITS.slowestBodyBytesPerSecond / 1000;

export function sizeInWords(bytes: number): string {
  const power = Math.floor(Math.log2(bytes) / 10);
  return `${bytes / 1024 ** power} ${['bytes', 'KB', 'MB', 'GB'][power]}`;
}

function tooLarge(limit: number): ApiError {
  const size = sizeInWords(limit);
  return new ApiError(
    'too_large',
    `That is more than the ${size} allowed, so nothing was saved. Make it smaller, and try again.`,
    { forPrograms: `This call takes at most ${size}. Nothing was saved.` },
  );
}

async function nextChunk(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  waitMs: number,
): Promise<Uint8Array | undefined> {
  const { promise: silence, reject } = Promise.withResolvers<never>();
  const timer = setTimeout(reject, waitMs, 'came too slowly');
  try {
    const read = reader.read().catch(() => Promise.reject('was cut off'));
    return (await Promise.race([read, silence])).value;
  } catch (fault) {
    throw new ApiError(
      'bad_input',
      `What you sent ${fault}, so nothing was saved. Check your connection, and try again.`,
      { forPrograms: `The body ${fault}. Nothing was saved.` },
    );
  } finally {
    clearTimeout(timer);
  }
}

/** The rest of the body is not wanted, so the connection cannot carry another request. */
function refuse(c: Context, refusal: unknown): never {
  c.header('connection', 'close');
  throw refusal;
}

async function* chunksOf(c: Context, limit: number): AsyncGenerator<Uint8Array> {
  // The reader is never cancelled: that would drop the connection, and the refusal with it.
  const reader = c.req.raw.body?.getReader();
  const start = performance.now();
  let size = 0;
  while (reader) {
    const behindMs = performance.now() - start - size / SLOWEST_BYTES_A_MS;
    const chunk = await nextChunk(reader, Math.max(1, PATIENCE_MS - Math.max(0, behindMs))).catch(
      (refusal: unknown) => refuse(c, refusal),
    );
    if (!chunk) return;
    size += chunk.length;
    if (size > limit) refuse(c, tooLarge(limit));
    yield chunk;
  }
}

/** Stops reading as soon as the body is too long or too slow, with or without a stated length. */
export function readChunks(c: Context, limit: number): AsyncIterable<Uint8Array> {
  if (Number(c.req.header('content-length')) > limit) refuse(c, tooLarge(limit));
  return chunksOf(c, limit);
}

export async function readBytes(c: Context, limit: number): Promise<Uint8Array> {
  return Buffer.concat(await Array.fromAsync(readChunks(c, limit)));
}

/** As `readBytes`, but with a limit that the file's opening may lower. */
export async function readFileOfKind(
  c: Context,
  most: number,
  limitOf: (opening: Uint8Array) => number,
): Promise<Uint8Array> {
  const stated = Number(c.req.header('content-length') ?? 0);
  const chunks: Uint8Array[] = [];
  let [size, limit] = [0, 0];
  const measure = (): void => {
    limit ||= limitOf(Buffer.concat(chunks, Math.min(size, OPENING_BYTES)));
    if (Math.max(stated, size) > limit) refuse(c, tooLarge(limit));
  };
  for await (const chunk of readChunks(c, most)) {
    chunks.push(chunk);
    if ((size += chunk.length) >= OPENING_BYTES) measure();
  }
  measure();
  return Buffer.concat(chunks);
}

export async function readJson(c: Context, limit: number): Promise<unknown> {
  const bytes = await readBytes(c, limit);
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch (error) {
    // The parser's own message quotes the body, which may hold a password.
    const fault = error instanceof SyntaxError ? 'is not JSON' : 'is not UTF-8 text';
    const found = bytes.length === 0 ? 'is empty' : fault;
    throw new ApiError('bad_input', NOT_UNDERSTOOD, {
      forPrograms: `Expected a JSON object, but the body ${found}.`,
    });
  }
}
