import { posix } from 'node:path';
import { OWNER_MARKER } from '../../storage/ownership.ts';
import { AccessDenied, type Storage } from '../../storage/storage.ts';
import { IN_DOUBT, keyOf, MANIFEST, readManifest, type Manifest } from './manifest.ts';

/* One target may lie inside another, as long as neither has a file in the other's part. */

const SIGNS_OF_A_PLACE = [OWNER_MARKER, keyOf(MANIFEST), keyOf(IN_DOUBT)];
/** Past this, one listing of the whole target is the quicker. */
const MOST_LISTINGS = 50;

/** Outermost first: `/a/b/c` gives `/a/` and `/a/b/`. */
const foldersOf = (file: string): string[] =>
  Array.from(file.matchAll(/(?<!^)\//g), ({ index }) => file.slice(0, index + 1));

/** Refuses a target that is a folder of a site deployed further out. */
export async function refuseOuterSite(target: Storage): Promise<void> {
  for (let outer = target.parent(); outer; outer = outer.parent()) {
    const path = posix.join('/', target.name.slice(outer.name.length).replaceAll('\\', '/'), '/');
    for (const list of [MANIFEST, IN_DOUBT]) {
      const files = await readManifest(outer, list).catch((fault: unknown): Manifest => {
        // A user or a key that is kept to its own place cannot look further.
        if (fault instanceof AccessDenied) return new Map();
        throw fault;
      });
      if (!files.keys().some((file) => file.startsWith(path))) continue;
      throw new Error(`It holds pages of the site at ${outer.name}. Choose another place.`);
    }
  }
}

/** Refuses files that lie in a place further in. None can be among the `deployed` files' folders. */
export async function refuseInnerPlaces(
  target: Storage,
  files: string[],
  deployed: Manifest = new Map(),
): Promise<void> {
  if (files.length === 0) return;
  const ours = new Set(deployed.keys().flatMap(foldersOf));
  const unseen = new Set(
    files.flatMap((file) => foldersOf(file).find((it) => !ours.has(it)) ?? []),
  );
  const needed = new Set(files.flatMap(foldersOf));
  for (const folder of unseen.size > MOST_LISTINGS ? ['/'] : unseen) {
    for (const key of await target.list(keyOf(folder))) {
      const place = `/${posix.dirname(key)}/`;
      if (!SIGNS_OF_A_PLACE.includes(posix.basename(key)) || !needed.has(place)) continue;
      throw new Error(
        `This site has pages in ${place}, where another site or its backups are kept. ` +
          'Move either to another place.',
      );
    }
  }
}
