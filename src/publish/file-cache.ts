import { readFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { LRUCache } from 'lru-cache';

export type Encoding = 'br' | 'gzip' | 'identity';
type Bytes = Uint8Array<ArrayBuffer>;

const MAX_CACHED_BYTES = 64 * 1024 * 1024;
/** Brotli's best setting takes about a millisecond a kilobyte: too long a wait beyond this. */
const MAX_BYTES_FOR_BEST_BROTLI = 256 * 1024;

async function encode(bytes: Buffer, encoding: Encoding): Promise<Buffer> {
  if (encoding === 'identity') return bytes;
  if (encoding === 'gzip') return promisify(gzip)(bytes);
  const quality = bytes.length > MAX_BYTES_FOR_BEST_BROTLI ? 6 : constants.BROTLI_MAX_QUALITY;
  return promisify(brotliCompress)(bytes, {
    params: { [constants.BROTLI_PARAM_QUALITY]: quality },
  });
}

export type FileCache = (path: string, hash: string, encoding: Encoding) => Promise<Bytes>;

/** Files are kept by their content, so a new release starts with its unchanged pages in memory. */
export function createFileCache(): FileCache {
  const cache = new LRUCache<string, Bytes, { path: string; encoding: Encoding }>({
    maxSize: MAX_CACHED_BYTES,
    sizeCalculation: (bytes) => bytes.length + 1,
    ignoreFetchAbort: true,
    // The copy frees the larger buffer that zlib's answer is a view of.
    fetchMethod: async (_key, _stale, { context }) =>
      new Uint8Array(await encode(await readFile(context.path), context.encoding)),
  });
  return (path, hash, encoding) =>
    cache.forceFetch(`${hash} ${encoding}`, { context: { path, encoding } });
}
