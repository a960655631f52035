import { existsSync, readdirSync, readFileSync, renameSync } from 'node:fs';
import { join } from 'node:path';
import { folderStorage } from '../../storage/folder.ts';
import { MANIFEST, readManifest, writeManifest } from '../deploy/manifest.ts';
import { hashOf } from '../store/objects.ts';
import { filesOfUnlistedBuild } from './unlisted-build.ts';

/** Each file that a build wrote, with its hash; or while one moves in, the old and the new. */
const WRITTEN = '/.squash-previews-build.json';
const MOST_NAMED = 5;
const NOT_A_FILE = 'not a file';

/** Undefined if the path is free. */
function hashAt(path: string): string | undefined {
  try {
    return hashOf(readFileSync(path));
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === 'EISDIR' || code === 'ENOTDIR') return NOT_A_FILE;
    if (code !== 'ENOENT') throw error;
  }
}

const hashesIn = (folder: string, keys: string[]): Map<string, string> =>
  new Map(keys.map((key) => [`/${key}`, hashAt(join(folder, key)) ?? NOT_A_FILE]));

/** A folder that is new moves whole, since a site has three times as many folders as files. */
function moveInto(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && existsSync(target)) moveInto(source, target);
    else renameSync(source, target);
  }
}

export function refuseDeployTarget(folder: string): void {
  if (!existsSync(join(folder, MANIFEST))) return;
  throw new Error(`${folder} holds a deployed site. Set OUT_DIR to another folder.`);
}

/** Moves a build into the folder. Only a file that is as a build wrote it is replaced or deleted. */
export async function placeBuild(built: string, folder: string): Promise<void> {
  const out = folderStorage(folder, { isPublic: true });
  const fresh = hashesIn(built, await folderStorage(built).list());
  const written = existsSync(join(folder, WRITTEN))
    ? await readManifest(out, WRITTEN)
    : hashesIn(folder, await filesOfUnlistedBuild(folder));

  const ours = new Map<string, string>();
  const inTheWay: string[] = [];
  for (const file of new Set([...written.keys(), ...fresh.keys()])) {
    const hash = hashAt(join(folder, file));
    if (hash === undefined) continue;
    if (hash === fresh.get(file) || written.get(file)?.includes(hash)) ours.set(file, hash);
    else if (fresh.has(file)) inTheWay.push(file.slice(1));
  }
  if (inTheWay.length > 0) {
    const more = inTheWay.length > MOST_NAMED ? ` and ${inTheWay.length - MOST_NAMED} more` : '';
    throw new Error(
      `${folder} holds files that no build wrote, where the site has its own: ` +
        `${inTheWay.slice(0, MOST_NAMED).join(', ')}${more}. Nothing was changed. ` +
        'Move them, or set OUT_DIR to another folder.',
    );
  }

  const either = new Map(ours);
  for (const [file, hash] of fresh) either.set(file, `${hash} ${ours.get(file) ?? ''}`);
  await writeManifest(out, WRITTEN, either);
  moveInto(built, folder);
  for (const file of ours.keys()) if (!fresh.has(file)) await out.remove(file.slice(1));
  await writeManifest(out, WRITTEN, new Map([...fresh].sort(([a], [b]) => (a < b ? -1 : 1))));
}
