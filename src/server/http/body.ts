import type { Context } from 'hono';
import { ApiError } from '../../api/errors.ts';

function tooLarge(limit: number): ApiError {
  const size = limit < 1024 ** 2 ? `${limit / 1024} KB` : `${limit / 1024 ** 2} MB`;
  return new ApiError('too_large', `This call takes at most ${size}. Nothing was saved.`);
}

/** Stops reading as soon as the body is known to be too long, with or without a stated length. */
export async function readBytes(c: Context, limit: number): Promise<Uint8Array> {
  if (Number(c.req.header('content-length')) > limit) throw tooLarge(limit);
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Cancelling would drop the connection, and the refusal with it.
  for await (const chunk of c.req.raw.body?.values({ preventCancel: true }) ?? []) {
    size += chunk.length;
    if (size > limit) throw tooLarge(limit);
    chunks.push(chunk);
  }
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
    throw new ApiError('bad_input', `Expected a JSON object, but the body ${found}.`);
  }
}
