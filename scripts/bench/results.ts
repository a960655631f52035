import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { InputFile } from '../../src/cli/read-input.ts';
import { Backlog } from '../../src/publish/render/backlog.ts';
import { openStore } from '../../src/server/db/open-store.ts';
import type { Store } from '../../src/server/db/store.ts';
import { importFile } from '../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../src/server/intake/plan/questions.ts';
import { saveMatch } from '../../src/server/matches/save.ts';
import { readChanges, readSnapshot } from '../../src/server/snapshot/snapshot.ts';
import { toSite } from '../../src/views/site.ts';
import type { Options } from './benchmark.ts';
import { placeholderArchive, USUAL_MATCHES } from './placeholder-archive.ts';
import { duration, percentile } from './site/measure.ts';

const RESULTS = 7;
const GROWTH = 10;
const MOST_SLOWING = 2;
/** Whole draws, and few enough for one import. */
const ROWS_A_FILE = 31 * 600;

function fill(store: Store, matches: number): void {
  const [header, ...rows] = placeholderArchive(matches).trimEnd().split('\n');
  while (rows.length > 0) {
    importFile(store, Buffer.from([header, ...rows.splice(0, ROWS_A_FILE)].join('\n')), {
      choices: ALL_AS_STATED,
    });
  }
}

function takeAll(backlog: Backlog): number {
  let files = 0;
  while (!backlog.isEmpty) if (backlog.take()) files++;
  return files + backlog.takeGone().length;
}

/** Gives the median, in milliseconds. Each result is that of the newest final, entered afresh. */
function costOfResult(store: Store): number {
  const snapshot = readSnapshot(store);
  const { length } = snapshot.matches;
  const match = snapshot.matches.findLast(({ rndName }) => rndName === 'Final');
  if (!match) throw new Error('The archive is too small to have a final.');
  const { id, id_name_one, id_name_two } = match;
  let { revision } = snapshot;

  const start = performance.now();
  const backlog = new Backlog(toSite(snapshot), [], new Set());
  backlog.invalidate();
  const all = takeAll(backlog);
  console.log(`${length} matches: all ${all} views in ${duration(performance.now() - start)}`);

  function save(result: { winner: string; score: string } | null): { ms: number; files: number } {
    store.transaction(() => saveMatch(store, { id, result }));
    const changes = readChanges(store, revision);
    revision = changes.revision;
    const began = performance.now();
    backlog.advance(changes);
    const files = takeAll(backlog);
    return { ms: performance.now() - began, files };
  }
  const runs = Array.from({ length: RESULTS }, (_, run) => {
    save(null);
    return save({ winner: run % 2 ? id_name_one : id_name_two, score: `11-${run}, 11-5, 11-5` });
  });
  console.log(
    `  A result: ${runs.map(({ ms, files }) => `${duration(ms)} (${files} files)`).join(', ')}`,
  );
  return percentile(
    runs.map(({ ms }) => ms),
    50,
  );
}

function costAt(matches: number): number {
  const dataDir = mkdtempSync(join(tmpdir(), 'squash-results-'));
  const store = openStore({ dataDir });
  try {
    fill(store, matches);
    return costOfResult(store);
  } finally {
    store.close();
    rmSync(dataDir, { recursive: true });
  }
}

/** What it costs to find the files that a result changes, at two sizes of placeholder archive. */
export function results(_files: readonly InputFile[], { matches = USUAL_MATCHES }: Options): void {
  const [small, large] = [costAt(matches), costAt(GROWTH * matches)];
  const holds = large <= MOST_SLOWING * small ? 'holds' : 'is missed';
  console.log(
    `A result costs ${duration(small)}, and ${duration(large)} with ${GROWTH} times the matches: ` +
      `${(large / small).toFixed(2)} times. The target of ${MOST_SLOWING} times ${holds}.`,
  );
}
