import { existsSync } from 'node:fs';
import { mkdir, mkdtemp, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import type { BuiltSite } from './build-site.ts';

const RELEASES_KEPT = 5;

const manifestSchema = z.object({
  revision: z.int(),
  fingerprint: z.string(),
  published_at: z.string(),
  files: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifestSchema>;

/** The site at one revision, as plain files in `folder`. */
export interface Release {
  id: number;
  folder: string;
  manifest: Manifest;
}

export interface Releases {
  newest(): Promise<Release | undefined>;
  read(id: number): Promise<Release | undefined>;
  /** The last few and the live one, newest first. */
  kept(liveId?: number): Promise<Release[]>;
  /** Builds aside, then moves the finished release into place with one rename. */
  add(build: (workspace: string) => Promise<BuiltSite>, fingerprint: string): Promise<Release>;
  prune(): Promise<void>;
}

const remove = (path: string): Promise<void> =>
  rm(path, { recursive: true, force: true, maxRetries: 3 });

/** Keeps numbered releases in a folder, each as `site/` and `manifest.json`. */
export async function openReleases(root: string, now: () => Date): Promise<Releases> {
  const unfinished = join(root, 'building');
  await mkdir(root, { recursive: true });
  await remove(unfinished);

  async function numbersNewestFirst(): Promise<number[]> {
    const names = (await readdir(root)).filter((name) => /^\d+$/.test(name));
    return names.map(Number).sort((a, b) => b - a);
  }

  async function read(number: number): Promise<Release | undefined> {
    const folder = join(root, `${number}`, 'site');
    try {
      const text = await readFile(join(root, `${number}`, 'manifest.json'), 'utf8');
      const manifest = manifestSchema.parse(JSON.parse(text));
      return existsSync(join(folder, 'index.html')) ? { id: number, folder, manifest } : undefined;
    } catch {
      // A damaged release counts as none, and so is built again.
      return undefined;
    }
  }

  return {
    async newest() {
      const [number] = await numbersNewestFirst();
      return number === undefined ? undefined : read(number);
    },

    read,

    async kept(liveId) {
      const numbers = await numbersNewestFirst();
      const kept = numbers.filter((number, place) => place < RELEASES_KEPT || number === liveId);
      return (await Promise.all(kept.map(read))).filter((release) => release !== undefined);
    },

    async add(build, fingerprint) {
      await mkdir(unfinished, { recursive: true });
      const scratch = await mkdtemp(join(unfinished, 'build-'));
      try {
        const { folder, revision, files } = await build(join(scratch, 'workspace'));
        const manifest = { revision, fingerprint, published_at: now().toISOString(), files };
        const staged = join(scratch, 'release');
        await mkdir(staged);
        await rename(folder, join(staged, 'site'));
        await writeFile(join(staged, 'manifest.json'), JSON.stringify(manifest));

        const [newest = 0] = await numbersNewestFirst();
        const home = join(root, `${newest + 1}`);
        await rename(staged, home);
        return { id: newest + 1, folder: join(home, 'site'), manifest };
      } finally {
        await remove(scratch);
      }
    },

    async prune() {
      const old = (await numbersNewestFirst()).slice(RELEASES_KEPT);
      for (const number of old) await remove(join(root, `${number}`));
    },
  };
}
