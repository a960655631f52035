import { cacheControlOf } from '../../site/headers.ts';
import type { ServedAs, Storage } from '../../storage/storage.ts';
import { contentTypeOf } from '../store/objects.ts';

/** Each file that a deploy has put at the target, with its hash. */
export const MANIFEST = '/deploy-manifest.json';
/** The files that a deploy is changing, each with the name of that run in place of a hash. */
export const IN_DOUBT = '/deploy-pending.json';

export type Manifest = ReadonlyMap<string, string>;

/** A file is named by its address, such as `/index.html`. */
export const keyOf = (file: string): string => file.slice(1);

export const servedAs = (file: string): ServedAs => ({
  contentType: contentTypeOf(file),
  cacheControl: cacheControlOf(file),
});

/** These names decide what is deleted, so none may lead out of the target. */
const isFileLine = (entry: unknown): boolean =>
  Array.isArray(entry) &&
  entry.length === 2 &&
  entry.every((part) => typeof part === 'string') &&
  /^(?:\/(?!\.\.?(?:\/|$))[^/\\]+)+$/.test(entry[0] as string);

export async function readManifest(target: Storage, file: string): Promise<Manifest> {
  const text = await target.read(keyOf(file));
  try {
    const entries = JSON.parse(text ?? '[]') as [string, string][];
    if (entries.every(isFileLine)) return new Map(entries);
  } catch {
    // Whatever is wrong with it, the remedy is the same.
  }
  throw new Error(`${target.name}${file} is damaged. Delete that file, and try again.`);
}

export function writeManifest(target: Storage, file: string, manifest: Manifest): Promise<void> {
  return target.put(keyOf(file), JSON.stringify([...manifest]), servedAs(file));
}
