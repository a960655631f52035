import { z } from 'zod';
import { line, orDigits } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import type { Route } from '../routes/route.ts';

/** All that there is to say of a call, but for its handler. Whatever is optional is safe to omit. */
export interface Call extends Route {
  summary: string;
  /** Whole sentences, for what the summary and the schemas leave unsaid. */
  details?: string;
  /** The values in the address: the path's, and the query's. */
  params?: z.ZodObject;
  /** The JSON body. */
  input?: z.ZodType;
  /** Instead of JSON, the body is a file of at most this many bytes. */
  fileBytes?: number;
  /** The limit for a file with this opening, where some kinds have a lower one. */
  limitOf?: (opening: Uint8Array) => number;
  /** The file is too large to hold in memory, so the handler takes it as it arrives. */
  isStreamed?: true;
  output: z.ZodType;
  /** It waits for the archive in memory, which its handler would otherwise block to load. */
  readsArchive?: true;
  /**
   * Visitors get an answer while publishing is held. The archive is then ahead of the site, so the
   * handler must tell nothing of it, or heed `isHeld` and ask the live release.
   */
  answersWhileHeld?: true;
  /** Though open, it is not for other sites' pages, and limits its callers itself. */
  isSameOrigin?: true;
  /** It waits for the other calls to end, so none waits for it. */
  replacesArchive?: true;
}

const declare =
  <Who extends Call['who']>(who: Who) =>
  <Rest extends Omit<Call, 'method' | 'path' | 'who'>>(
    method: Call['method'],
    path: string,
    // A misspelt property does not compile.
    rest: Rest & Record<Exclude<keyof Rest, keyof Call>, never>,
  ): Pick<Call, 'method' | 'path'> & Rest & { who: Who } => ({ ...rest, method, path, who });

export const open = declare('anyone');
export const owned = declare('owner');

export function bodyLimit({ fileBytes, who }: Call): number {
  return fileBytes ?? (who === 'owner' ? LIMITS.jsonBytes : LIMITS.visitorBytes);
}

export const SERVICE = '/api/service.php';
export const PSERVICE = '/api/pservice.php';

export const number = orDigits(z.int().min(0));
export const text = z.string().optional();
export const byId = z.object({ id: number });
export const byIdName = z.object({ id_name: line() });
export const file = z.custom<Response>().describe('A file, not JSON');
export const deleted = z.object({ id: z.int(), deleted: z.literal(true) });
