import { hash, randomUUID } from 'node:crypto';
import { dirname, join } from 'node:path';
import { z } from 'zod';
import { folderStorage } from '../../storage/folder.ts';
import { parseState } from '../../storage/state-file.ts';
import type { Storage } from '../../storage/storage.ts';
import { keyOf, servedAs } from './manifest.ts';

/*
 * A backup restored into a second data folder has the same archive id. So a target also names
 * the one folder that deploys to it, by a token which that folder keeps and no backup holds.
 */

const SOURCE = '/deploy-source.json';
const atTarget = z.object({ token: z.string(), revision: z.number() });
const atHome = z.object({ token: z.string() });

export interface Source {
  /** A successor is another folder that has taken this one's place. */
  is: 'nobody' | 'this folder' | 'another' | 'successor';
  /** That of the pages last sent. */
  revision: number;
  /** Makes this folder the source. */
  become(revision: number): Promise<void>;
}

export async function sourceOf(target: Storage, releases: string): Promise<Source> {
  const home = folderStorage(join(dirname(releases), 'deploy-tokens'));
  const homeKey = `${hash('sha256', target.name).slice(0, 16)}.json`;
  const there = parseState(await target.read(keyOf(SOURCE)), atTarget);
  const here = parseState(await home.read(homeKey), atHome);
  const token = here?.token ?? randomUUID();
  const other = here ? 'successor' : 'another';
  return {
    is: !there ? 'nobody' : there.token === token ? 'this folder' : other,
    revision: there?.revision ?? 0,
    async become(revision) {
      if (there?.token !== token || there.revision !== revision) {
        await target.put(keyOf(SOURCE), JSON.stringify({ token, revision }), servedAs(SOURCE));
      }
      // Kept only now: a folder with a token that the target lacks takes itself to be succeeded.
      if (!here) await home.put(homeKey, JSON.stringify({ token }));
    },
  };
}
