import { join } from 'node:path';
import { hashFolder } from '../../src/publish/file-hashes.ts';
import { openReleases } from '../../src/publish/releases.ts';
import { folderWith, writeFiles } from './files.ts';

/** Stands in for Astro: a site of one page, which names its revision. */
export const buildOf = (revision: number) => async (workspace: string) => {
  const folder = writeFiles(join(workspace, 'dist'), { 'index.html': `Revision ${revision}` });
  return { folder, revision, files: hashFolder(folder) };
};

/** A data folder with releases 1 to `count`, each of the revision of that number. */
export async function folderWithReleases(count: number) {
  const dataDir = folderWith();
  const releases = await openReleases(join(dataDir, 'releases'), () => new Date(0));
  for (let revision = 1; revision <= count; revision++) await releases.add(buildOf(revision), '');
  return dataDir;
}
