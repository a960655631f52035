import { createHash } from 'node:crypto';
import { createReadStream, mkdirSync, readFileSync, statfsSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { entries, type ReadEntry } from 'tar';
import { OWNER_ONLY } from '../../storage/files.ts';
import { MIGRATIONS } from '../db/migrations/index.ts';
import { flushFolder } from '../../storage/flush.ts';
import { archiveIdIn, backupsFolderIn, backupsOf } from './backup-folder.ts';
import { faultIn, formatVersionOf, openUntouched } from './inspect-database.ts';
import {
  belongsInBackup,
  DATABASE,
  MANIFEST,
  manifestSchema,
  MOST_MANIFEST_BYTES,
  PICTURES,
  picturesApart,
  type Manifest,
} from './manifest.ts';
import { noteOrigin } from './origin.ts';
import { requirePicture } from './pictures-apart.ts';

const GB = 1024 ** 3;
const MOST_UNPACKED_BYTES = 20 * GB;
/** What even an empty file takes on a disk. */
const BLOCK_BYTES = 4096;

/** Gives the entry's checksum. */
async function save(entry: ReadEntry, to: string): Promise<string> {
  const hash = createHash('sha256');
  async function* hashed(): AsyncGenerator<Uint8Array> {
    for await (const chunk of entry.body) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await writeFile(to, hashed(), { flag: 'wx', mode: OWNER_ONLY, flush: true });
  return hash.digest('hex');
}

/** Gives each file's checksum, by its path. */
async function unpack(file: string, folder: string): Promise<Map<string, string>> {
  const { bavail, bsize } = statfsSync(folder);
  const checksums = new Map<string, string>();
  let bytes = 0;
  for await (const entry of entries(createReadStream(file), { strict: true })) {
    bytes += entry.size + BLOCK_BYTES;
    if (bytes > MOST_UNPACKED_BYTES) {
      throw new Error(`it unpacks to more than ${MOST_UNPACKED_BYTES / GB} GB`);
    }
    if (bytes > bavail * bsize) throw new Error('the disk has no room to unpack it');
    if (entry.type === 'Directory') continue;

    const path = entry.path.replace(/^\.\//, '');
    if (entry.type !== 'File' || !belongsInBackup(path) || checksums.has(path)) {
      throw new Error(`${JSON.stringify(path.slice(0, 200))} does not belong in a backup`);
    }
    if (path === MANIFEST && entry.size > MOST_MANIFEST_BYTES) {
      throw new Error(`its ${MANIFEST} is too large`);
    }
    checksums.set(path, await save(entry, join(folder, path)));
  }
  return checksums;
}

function readManifest(folder: string): Manifest {
  try {
    return manifestSchema.parse(JSON.parse(readFileSync(join(folder, MANIFEST), 'utf8')));
  } catch (cause) {
    throw new Error(`it has no readable ${MANIFEST}`, { cause });
  }
}

function checkFiles({ sha256 }: Manifest, found: Map<string, string>): void {
  for (const path of new Set([DATABASE, ...Object.keys(sha256), ...found.keys()])) {
    if (path === MANIFEST) continue;
    if (!found.has(path)) throw new Error(`${path} is missing from it`);
    if (found.get(path) !== sha256[path]) throw new Error(`${path} does not match its checksum`);
  }
}

function checkDatabase(file: string, { format_version }: Manifest): void {
  if (format_version > MIGRATIONS.length) {
    throw new Error(
      `it has format version ${format_version}, and this release reads up to ${MIGRATIONS.length}, ` +
        'so it needs a newer release of Squash Previews',
    );
  }
  using database = openUntouched(file);
  if (formatVersionOf(database) !== format_version) {
    throw new Error('its database and its manifest give different format versions');
  }
  const fault = faultIn(database, 'integrity_check');
  if (fault) throw new Error(`its database is damaged: ${fault}`);
}

/** A backup from before ids is the present archive's if it is among that archive's kept ones. */
function archiveThatKeeps({ sha256 }: Manifest, dataDir: string): string | undefined {
  const archiveId = archiveIdIn(dataDir);
  const isKept = backupsOf(dataDir, archiveId).some(
    ({ database }) => database === sha256[DATABASE],
  );
  return isKept ? archiveId : undefined;
}

/**
 * Unpacks into a new folder inside the data folder, and checks all of it.
 * An error's message is a clause about the file.
 */
export async function unpackBackup(file: string, folder: string): Promise<Manifest> {
  mkdirSync(join(folder, PICTURES), { recursive: true });
  const checksums = await unpack(file, folder).catch((cause: NodeJS.ErrnoException) => {
    if (!/^(TAR|Z)_/.test(cause.code ?? '')) throw cause;
    throw new Error(`it is cut short, damaged or not a backup (${cause.message})`, { cause });
  });
  const manifest = readManifest(folder);
  const dataDir = dirname(folder);
  const sources = [dirname(file), backupsFolderIn(dataDir), dataDir];
  for (const path of picturesApart(manifest).filter((path) => !checksums.has(path))) {
    const checksum = manifest.sha256[path] as string;
    const bytes = await requirePicture(path, checksum, sources);
    await writeFile(join(folder, path), bytes, { mode: OWNER_ONLY, flush: true });
    checksums.set(path, checksum);
  }
  checkFiles(manifest, checksums);
  checkDatabase(join(folder, DATABASE), manifest);
  flushFolder(join(folder, PICTURES));
  noteOrigin(folder, {
    ...manifest,
    archive_id: manifest.archive_id ?? archiveThatKeeps(manifest, dataDir),
  });
  return manifest;
}
