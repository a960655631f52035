import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Keep Chromium from calling home, which stalls it on a closed network. */
export const CHROMIUM_FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

export function findChromium(): string {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = process.env.CHROMIUM_PATH
    ? [process.env.CHROMIUM_PATH]
    : ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
        folders.map((folder) => join(folder, name)),
      );
  const found = candidates.find((path) => existsSync(path));
  if (found) return found;
  throw new Error('The browser tests need Chromium. Put it on PATH, or set CHROMIUM_PATH to it.');
}
