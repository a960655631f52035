import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { cp, mkdir, symlink } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { hashFolder } from './file-hashes.ts';

export const PROJECT_ROOT = fileURLToPath(new URL('../..', import.meta.url));

const SITE_SOURCES = [
  'src',
  'public',
  'astro.config.mjs',
  'tailwind.config.cjs',
  'tsconfig.json',
  'package.json',
  'package-lock.json',
];

/** No page imports these, so changing them calls for no new build. */
const SERVER_ONLY = ['server', 'publish', 'cli'].map((name) => join(PROJECT_ROOT, 'src', name));

const isSiteSource = (path: string): boolean => existsSync(path) && !SERVER_ONLY.includes(path);

function packagesFolder(): string {
  return fileURLToPath(new URL('..', import.meta.resolve('astro/package.json')));
}

/**
 * Astro writes into its project's folder as it works, so each build gets a copy of the sources.
 * Builds can then run side by side, and the installed project can be read-only.
 */
export async function makeWorkspace(folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const name of SITE_SOURCES) {
    const source = join(PROJECT_ROOT, name);
    if (!existsSync(source)) continue;
    await cp(source, join(folder, name), { recursive: true, filter: isSiteSource });
  }
  await symlink(packagesFolder(), join(folder, 'node_modules'), 'junction');
}

/** Changes whenever the same data would build a different site: new code, or other settings. */
export function fingerprint(settings: object): string {
  const sources = hashFolder(PROJECT_ROOT, { only: SITE_SOURCES, keep: isSiteSource });
  return createHash('sha256')
    .update(JSON.stringify([settings, sources]))
    .digest('base64url');
}
