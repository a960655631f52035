import { WriteEntry, type WriteBody } from 'tar';
import { OWNER_ONLY } from '../../storage/files.ts';
import { DATABASE, MANIFEST, picturesApart, type Manifest } from './manifest.ts';

const BLOCK_BYTES = 512;
const END_BYTES = 2 * BLOCK_BYTES;

/** A file of the backup that the manifest describes. */
export function entryOf(
  { made_at }: Manifest,
  path: string,
  size: number,
  body: WriteBody,
): WriteEntry {
  const mtime = new Date(made_at);
  mtime.setUTCMilliseconds(0);
  return new WriteEntry({ mode: OWNER_ONLY, mtime, path, size }, body);
}

export function manifestEntry(manifest: Manifest): WriteEntry {
  const text = Buffer.from(JSON.stringify(manifest, null, 2));
  return entryOf(manifest, MANIFEST, text.length, text);
}

/** The manifest of the same backup with its pictures inside. */
export const wholeManifest = ({ apart, ...rest }: Manifest): Manifest => rest;

/** The size of a backup whose pictures are apart, once they are put in. */
export function wholeBytesOf(manifest: Manifest): number {
  const files = [DATABASE, ...picturesApart(manifest)].map((path) =>
    entryOf(manifest, path, manifest.apart?.[path] ?? 0, []),
  );
  return [manifestEntry(wholeManifest(manifest)), ...files]
    .flatMap((entry) => [...entry.encode().map(({ length }) => length), entry.size])
    .reduce((sum, bytes) => sum + Math.ceil(bytes / BLOCK_BYTES) * BLOCK_BYTES, END_BYTES);
}
