import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { copyObjects, storeFolder, type FileHashes } from '../store/objects.ts';

const [OBJECTS, LIST] = ['objects', 'assets.json'];

/** Compresses a new bundle's scripts, styles and pictures, once for all the sites that will use it. */
export async function packAssets(bundle: string): Promise<void> {
  const hashes = await storeFolder(join(bundle, OBJECTS), join(bundle, 'client'));
  await writeFile(join(bundle, LIST), JSON.stringify(hashes));
}

/** Puts them among a site's objects. */
export async function storeAssets(bundle: string, objects: string): Promise<FileHashes> {
  const hashes = JSON.parse(await readFile(join(bundle, LIST), 'utf8')) as FileHashes;
  copyObjects(join(bundle, OBJECTS), objects, hashes);
  return hashes;
}
