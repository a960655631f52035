import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Each file's address, such as `/about/index.html`, with a hash of its content. */
export type FileHashes = Record<string, string>;

interface Selection {
  /** The top-level names to look at. */
  only?: string[];
  keep?: (path: string) => boolean;
}

export function hashFolder(folder: string, { only, keep }: Selection = {}): FileHashes {
  const hashes: FileHashes = {};
  const visit = (address: string): void => {
    const path = join(folder, address);
    if (keep && !keep(path)) return;
    if (statSync(path).isDirectory()) {
      for (const name of readdirSync(path).sort()) visit(`${address}/${name}`);
    } else {
      hashes[address] = hash('sha256', readFileSync(path), 'base64url').slice(0, 22);
    }
  };
  for (const name of only ?? readdirSync(folder).sort()) visit(`/${name}`);
  return hashes;
}
