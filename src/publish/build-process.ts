// The child process of one run of Astro. Its working folder is the run's workspace.
import { existsSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import type { Snapshot } from '../api/records/snapshot.ts';
import { fetchSnapshotBytes, parseSnapshot, shareSnapshot } from '../views/fetch-snapshot.ts';
import { makeWorkspace } from './project.ts';
import { hasRoomForTwoThreads } from './second-core.ts';
import { listFiles } from './store/objects.ts';

/** The static site, or the renderer's bundle. */
export type BuildRequest = { make: 'site'; threads?: number } | { make: 'bundle' };

export interface BuildReport {
  revision: number;
  fileCount: number;
  peakMemoryBytes: number;
  error?: string;
}

/** The same pages and settings, with nothing rendered ahead. */
const AS_BUNDLE: AstroInlineConfig = {
  output: 'server',
  adapter: {
    name: 'warm-pages',
    hooks: {
      'astro:config:done': ({ setAdapter }) =>
        setAdapter({
          name: 'warm-pages',
          entrypointResolution: 'auto',
          serverEntrypoint: resolve('src/publish/render/entry.ts'),
          supportedAstroFeatures: { serverOutput: 'stable', sharpImageService: 'stable' },
        }),
    },
  },
};

/** With fewer matches than this, a second thread takes longer to start than it saves. */
const MATCHES_FOR_TWO_THREADS = 2000;

function threadsFor({ matches }: Snapshot): number {
  return hasRoomForTwoThreads() && matches.length >= MATCHES_FOR_TWO_THREADS ? 2 : 1;
}

async function asSite(threads?: number): Promise<AstroInlineConfig> {
  const json = await fetchSnapshotBytes();
  shareSnapshot(json);
  const workers = threads ?? threadsFor(parseSnapshot(json));
  if (workers === 1) return {};
  // Sharp's libraries must stay loaded until the last thread that uses them has ended.
  await import('sharp');
  return { experimental: { parallelPrerender: { workers } } };
}

async function buildHere(request: BuildRequest): Promise<Partial<BuildReport>> {
  const [{ build }, settings] = await Promise.all([
    import('astro'),
    request.make === 'bundle' ? AS_BUNDLE : asSite(request.threads),
    // Here, since a server that is starting would copy them a file at a time between other work.
    existsSync('src') || makeWorkspace(process.cwd()),
  ]);
  await build({ logLevel: 'error', ...settings });
  if (request.make === 'bundle') return {};
  return {
    revision: JSON.parse(readFileSync('dist/release.json', 'utf8')).revision,
    fileCount: (await listFiles('dist')).length,
    peakMemoryBytes: process.resourceUsage().maxRSS * 1024,
  };
}

// Nobody is left to publish the result once the server has gone.
process.on('disconnect', () => process.exit(1));
process.once('message', async (request: BuildRequest) => {
  const report = await buildHere(request).catch((error: Error) => ({ error: error.message }));
  process.send?.(report, () => process.exit());
});
