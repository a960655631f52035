import type { Target } from './target.ts';

/** Each file that a deploy has put at the target, with its hash. */
export const MANIFEST = '/deploy-manifest.json';
/** The files that a deploy is changing. If it is cut short, the next cannot trust their hashes. */
export const IN_DOUBT = '/deploy-pending.json';

export type Manifest = ReadonlyMap<string, string>;

/** These names decide what is deleted, so none may lead out of the target. */
const isEntry = (entry: unknown): boolean =>
  Array.isArray(entry) &&
  entry.length === 2 &&
  entry.every((part) => typeof part === 'string') &&
  /^(?:\/(?!\.\.?(?:\/|$))[^/\\]+)+$/.test(entry[0] as string);

export async function readManifest(target: Target, file: string): Promise<Manifest> {
  const text = await target.read(file);
  try {
    const entries = JSON.parse(text ?? '[]') as [string, string][];
    if (entries.every(isEntry)) return new Map(entries);
  } catch {
    // Whatever is wrong with it, the remedy is the same.
  }
  throw new Error(`Its ${file.slice(1)} is damaged. Delete that file, and deploy again.`);
}

export function writeManifest(target: Target, file: string, manifest: Manifest): Promise<void> {
  return target.put(file, new TextEncoder().encode(JSON.stringify([...manifest])));
}
