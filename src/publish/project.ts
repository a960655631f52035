import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { cp, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { installedVersions, linkPackages } from './packages.ts';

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
const SERVER_ONLY = ['server', 'cli'].map((name) => join(PROJECT_ROOT, 'src', name));

const isSiteSource = (path: string): boolean => existsSync(path) && !SERVER_ONLY.includes(path);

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
  await linkPackages(PROJECT_ROOT, join(folder, 'node_modules'));
}

/** Changes whenever the same data would build a different site: new code, or other settings. */
export function fingerprint(settings: object): string {
  const digest = createHash('sha256').update(
    JSON.stringify([settings, installedVersions(PROJECT_ROOT)]),
  );
  const add = (name: string): void => {
    const path = join(PROJECT_ROOT, name);
    if (!isSiteSource(path)) return;
    if (statSync(path).isFile()) digest.update(name).update(readFileSync(path));
    else for (const inner of readdirSync(path).sort()) add(`${name}/${inner}`);
  };
  SITE_SOURCES.forEach(add);
  return digest.digest('base64url');
}
