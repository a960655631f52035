import { mkdir, readdir, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { buildSite, type BuildOrder, type BuiltSite } from './build-site.ts';

const WORKSPACE = '.building';

/** Replaces an earlier build in the folder, and only once the new one is whole. */
export async function buildToFolder(
  folder: string,
  order: Omit<BuildOrder, 'workspace'>,
): Promise<BuiltSite> {
  await mkdir(folder, { recursive: true });
  // Hidden files stay: they may be the host's settings, or the repository that the site is in.
  const earlier = (await readdir(folder)).filter((name) => !name.startsWith('.'));
  if (earlier.length > 0 && !(earlier.includes('release.json') && earlier.includes('index.html'))) {
    throw new Error(
      `${folder} holds files that are not an earlier build, and building would remove them. ` +
        'Set OUT_DIR to a new or empty folder.',
    );
  }

  const workspace = join(folder, WORKSPACE);
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  await remove(workspace);
  try {
    const built = await buildSite({ ...order, workspace });
    const names = await readdir(built.folder);
    for (const name of new Set([...earlier, ...names])) await remove(join(folder, name));
    for (const name of names) await rename(join(built.folder, name), join(folder, name));
    return { ...built, folder };
  } finally {
    await remove(workspace);
  }
}
