import { createReadStream, openAsBlob } from 'node:fs';
import { create, entries, type ReadEntry, type WriteEntry } from 'tar';
import { backupsFolderIn, type KeptBackup } from './backup-folder.ts';
import { MANIFEST, manifestOf, picturesApart, type Manifest } from './manifest.ts';
import { requirePicture } from './pictures-apart.ts';
import { entryOf, manifestEntry, wholeManifest } from './tar-layout.ts';

/** The backup as one file, which holds its pictures. */
export function joinBackup(
  file: string,
  manifest: Manifest,
  pictureAt: (path: string) => Promise<Uint8Array>,
): ReadableStream<Uint8Array> {
  async function* parts(): AsyncGenerator<WriteEntry | ReadEntry> {
    yield manifestEntry(wholeManifest(manifest));
    for await (const entry of entries(createReadStream(file), { strict: true })) {
      if (entry.path !== MANIFEST) yield entryOf(manifest, entry.path, entry.size, entry.body);
    }
    for (const path of picturesApart(manifest)) {
      const bytes = await pictureAt(path);
      yield entryOf(manifest, path, bytes.length, bytes);
    }
  }
  return create({ strict: true }, [parts()]);
}

/** An error's message is a clause about the backup. */
export async function keptAsOneFile(
  dataDir: string,
  { file }: KeptBackup,
): Promise<ReadableStream<Uint8Array>> {
  const manifest = manifestOf(file);
  if (!manifest?.apart) return (await openAsBlob(file)).stream();
  const pictureAt = (path: string): Promise<Uint8Array> =>
    requirePicture(path, manifest.sha256[path], [backupsFolderIn(dataDir), dataDir]);
  // Once the download has begun, a fault could only cut it short.
  for (const path of picturesApart(manifest)) await pictureAt(path);
  return joinBackup(file, manifest, pictureAt);
}
