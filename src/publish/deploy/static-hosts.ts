import type { Storage } from '../../storage/storage.ts';
import { hashOf, readObject } from '../store/objects.ts';

/** A file as the target is to hold it. */
export interface OutgoingFile {
  hash: string;
  /** The file of the release that it is made from, whose name tells its type. */
  source: string;
  read(): Promise<Uint8Array<ArrayBuffer>>;
}

export type OutgoingFiles = Map<string, OutgoingFile>;

function madeFile(source: string, text: string): OutgoingFile {
  const bytes = new TextEncoder().encode(text);
  return { hash: hashOf(bytes), source, read: () => Promise.resolve(bytes) };
}

/** Hosts look for this copy before they redirect `/x` to `/x/`. The original still answers there. */
function copyPages(files: OutgoingFiles, ending: string): void {
  for (const [name, file] of [...files]) {
    const address = /^(.+)\/index\.html$/.exec(name)?.[1];
    if (address && !files.has(address + ending)) files.set(address + ending, file);
  }
}

/**
 * Netlify skips a rule for an address that has a file, as `/admin` and old addresses have, unless it is forced.
 * The release cannot carry the mark, because Cloudflare refuses a rule that has it.
 */
async function forceRedirects(files: OutgoingFiles): Promise<void> {
  const rules = files.get('/_redirects');
  if (!rules) return;
  const text = new TextDecoder().decode(await rules.read());
  files.set(rules.source, madeFile(rules.source, text.replace(/ 30[12]$/gm, '$&!')));
}

/** What each host needs beyond the release. */
const ADAPT = {
  s3: (files) => copyPages(files, ''),
  cloudflare: (files) => copyPages(files, '.html'),
  netlify(files) {
    copyPages(files, '.html');
    return forceRedirects(files);
  },
  github(files) {
    copyPages(files, '.html');
    // Jekyll would leave out `_astro`, with every style and script.
    files.set('/.nojekyll', madeFile('/.nojekyll', ''));
  },
} satisfies Record<string, (files: OutgoingFiles) => void | Promise<void>>;

export type StaticHost = keyof typeof ADAPT;

/** Without a host, these are the release's files as they are. */
export async function filesFor(
  host: StaticHost | undefined,
  hashes: ReadonlyMap<string, string>,
  objects: string,
): Promise<OutgoingFiles> {
  const files: OutgoingFiles = new Map();
  for (const [source, hash] of hashes)
    files.set(source, { hash, source, read: () => readObject(objects, source, hash) });
  if (host) await ADAPT[host](files);
  return files;
}

export function readStaticHost(
  setting: string | undefined,
  target: Storage,
): StaticHost | undefined {
  if (setting === undefined) return undefined;
  const hosts = Object.keys(ADAPT) as StaticHost[];
  const host = hosts.find((name) => name === setting.toLowerCase());
  if (!host)
    throw new Error(`DEPLOY_HOST must be one of ${hosts.join(', ')}, but it is "${setting}".`);
  // A folder cannot hold both a file `x` and a folder `x`.
  if (host === 's3' && !target.name.startsWith('s3://'))
    throw new Error(`DEPLOY_HOST=s3 is for a bucket, but ${target.name} is a folder.`);
  return host;
}
