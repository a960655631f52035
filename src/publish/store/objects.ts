import { hash as digest } from 'node:crypto';
import { existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { dirname, join, relative, sep } from 'node:path';
import { promisify } from 'node:util';
import {
  brotliCompress,
  brotliCompressSync,
  brotliDecompressSync,
  constants,
  gunzipSync,
  gzip,
  gzipSync,
  type BrotliOptions,
} from 'node:zlib';
import { lookup } from 'mrmime';
import pLimit from 'p-limit';
import { writeWholeSync } from '../../storage/write-whole.ts';

/** The ending of each compressed form of a text. */
export const COMPRESSED = { br: '.br', gzip: '.gz' } as const;
export const ALL_SUFFIXES = ['', ...Object.values(COMPRESSED)];

/** Brotli's best takes two milliseconds a kilobyte: worth it only for the small files that pages share. */
const BROTLI_QUALITY = { shared: constants.BROTLI_MAX_QUALITY, page: 10, other: 5 };
const MOST_BYTES_AT_BEST = 250_000;
/** The next best makes a page a twelfth smaller, but its first reader waits for it. */
const MOST_BYTES_OF_PAGE = 80_000;

/** Each file's address, such as `/about/index.html`, with a hash of its content. */
export type FileHashes = Record<string, string>;

export function isText(file: string): boolean {
  return /^text\/|json|xml|javascript/.test(lookup(file) ?? '');
}

const isShared = (file: string): boolean => file.startsWith('/_astro/');

export function contentTypeOf(file: string): string {
  const type = lookup(file) ?? 'application/octet-stream';
  return isText(file) ? `${type}; charset=utf-8` : type;
}

export function hashOf(bytes: Uint8Array): string {
  return digest('sha256', bytes).slice(0, 32);
}

/** Contents are kept by their hash, so releases share what they have in common. */
export function objectPath(folder: string, hash: string): string {
  return join(folder, hash.slice(0, 2), hash);
}

/** Undefined if there is no such file. */
export const sizeOf = (path: string): number | undefined =>
  statSync(path, { throwIfNoEntry: false })?.size;

function writeForm(path: string, bytes: Uint8Array): void {
  try {
    // Nothing reads a new one before it is committed, and one that is cut short fails its hash.
    writeFileSync(path, bytes, { flag: 'wx' });
  } catch {
    mkdirSync(dirname(path), { recursive: true });
    writeWholeSync(path, bytes);
  }
}

const brotliAt = (quality: number, { length }: Uint8Array): BrotliOptions => ({
  params: { [constants.BROTLI_PARAM_QUALITY]: quality, [constants.BROTLI_PARAM_SIZE_HINT]: length },
});

function packed(bytes: Uint8Array, suffix: string): Uint8Array {
  if (suffix === COMPRESSED.gzip) return gzipSync(bytes);
  if (suffix !== COMPRESSED.br) return bytes;
  return brotliCompressSync(bytes, brotliAt(BROTLI_QUALITY.other, bytes));
}

/** Less than this is compressed in less time than it takes to hand to another thread. */
const FEWEST_BYTES_ASIDE = 64 * 1024;

const [gzipAside, brotliAside] = [promisify(gzip), promisify(brotliCompress)];

function qualityFor(file: string, { length }: Uint8Array): number {
  if (isShared(file) && length <= MOST_BYTES_AT_BEST) return BROTLI_QUALITY.shared;
  const isSmallPage = file.endsWith('.html') && length <= MOST_BYTES_OF_PAGE;
  return isSmallPage ? BROTLI_QUALITY.page : BROTLI_QUALITY.other;
}

async function packedAside(bytes: Uint8Array, suffix: string, file: string): Promise<Uint8Array> {
  if (suffix === COMPRESSED.gzip)
    return bytes.length < FEWEST_BYTES_ASIDE ? gzipSync(bytes) : gzipAside(bytes);
  if (suffix !== COMPRESSED.br) return bytes;
  return brotliAside(bytes, brotliAt(qualityFor(file, bytes), bytes));
}

function unpacked(stored: Buffer, suffix: string): Buffer {
  if (suffix === COMPRESSED.br) return brotliDecompressSync(stored);
  return suffix === COMPRESSED.gzip ? gunzipSync(stored) : stored;
}

/** The content that one stored form holds, unless that form is missing or damaged. */
function soundContent(folder: string, hash: string, suffix: string): Buffer | undefined {
  const path = objectPath(folder, hash) + suffix;
  try {
    const content = existsSync(path) ? unpacked(readFileSync(path), suffix) : undefined;
    return content && hashOf(content) === hash ? content : undefined;
  } catch {
    return undefined;
  }
}

/** The forms in which a file is stored. A page's Brotli form would cost more disk than it saves time. */
export function suffixesOf(file: string): string[] {
  if (!isText(file)) return [''];
  return isShared(file) ? ALL_SUFFIXES : ['', COMPRESSED.gzip];
}

const unsoundForms = (folder: string, file: string, hash: string): string[] =>
  suffixesOf(file).filter((suffix) => !soundContent(folder, hash, suffix));

/** Gives the content's hash, once its missing or damaged forms are written. */
export function putObject(folder: string, file: string, bytes: Uint8Array): string {
  const hash = hashOf(bytes);
  for (const suffix of unsoundForms(folder, file, hash))
    writeForm(objectPath(folder, hash) + suffix, packed(bytes, suffix));
  return hash;
}

/** As `putObject`, for many files at a time: it compresses large ones on other threads. */
export async function storeObject(
  folder: string,
  file: string,
  bytes: Uint8Array,
): Promise<string> {
  const hash = hashOf(bytes);
  await Promise.all(
    unsoundForms(folder, file, hash).map(async (suffix) =>
      writeForm(objectPath(folder, hash) + suffix, await packedAside(bytes, suffix, file)),
    ),
  );
  return hash;
}

/** Makes a file's damaged forms again from a sound one. Gives the content, unless none is sound. */
export function mendObject(folder: string, file: string, hash: string): Buffer | undefined {
  const content = ALL_SUFFIXES.map((suffix) => soundContent(folder, hash, suffix)).find(Boolean);
  try {
    if (content) putObject(folder, file, content);
  } catch {
    // On a full disk, the content can still be served.
  }
  return content;
}

/** One form of a file, checked against its hash. Rejects only if no form is sound. */
export async function readObject(
  folder: string,
  file: string,
  hash: string,
  suffix = '',
): Promise<Buffer<ArrayBuffer>> {
  if (!suffixesOf(file).includes(suffix)) {
    return Buffer.from(await packedAside(await readObject(folder, file, hash), suffix, file));
  }
  try {
    const stored = await readFile(objectPath(folder, hash) + suffix);
    if (hashOf(unpacked(stored, suffix)) === hash) return stored;
  } catch {
    // Missing or unreadable is mended as wrong is.
  }
  const content = mendObject(folder, file, hash);
  if (!content) throw new Error(`No sound copy of ${file} is left in ${folder}.`);
  return Buffer.from(packed(content, suffix));
}

export async function storeFolder(objects: string, folder: string): Promise<FileHashes> {
  const hashes: FileHashes = {};
  await pLimit(2).map(await listFiles(folder), async (file) => {
    hashes[file] = await storeObject(objects, file, readFileSync(join(folder, file)));
  });
  return hashes;
}

/** Fills one store from another that is known to be sound, which spares compressing again. */
export function copyObjects(from: string, to: string, hashes: FileHashes): void {
  for (const [file, hash] of Object.entries(hashes)) {
    for (const suffix of unsoundForms(to, file, hash))
      writeForm(objectPath(to, hash) + suffix, readFileSync(objectPath(from, hash) + suffix));
  }
}

/** The address of every file in a folder, such as `/about/index.html`. */
export async function listFiles(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile())
    .map(
      ({ parentPath, name }) => `/${relative(folder, join(parentPath, name)).replaceAll(sep, '/')}`,
    );
}
