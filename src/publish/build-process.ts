// The child process of one build. Its working folder is the build's workspace.
import { readFileSync } from 'node:fs';
import { hashFolder, type FileHashes } from './file-hashes.ts';

export type BuildReport = { revision: number; files: FileHashes } | { error: string };

// Nobody is left to publish the result once the server has gone.
process.on('disconnect', () => process.exit(1));

async function buildHere(): Promise<BuildReport> {
  try {
    const { build } = await import('astro');
    await build({ logLevel: 'error' });
    const { revision } = JSON.parse(readFileSync('dist/release.json', 'utf8'));
    return { revision, files: hashFolder('dist') };
  } catch (error) {
    return { error: error instanceof Error ? error.message : String(error) };
  }
}

process.send?.(await buildHere(), () => process.exit());
