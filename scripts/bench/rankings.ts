import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { MatchInput } from '../../src/api/records/match.ts';
import { drawOfGender } from '../../src/api/rules/record-rules.ts';
import { advanceArchive, toArchive } from '../../src/api/to-model.ts';
import type { InputFile } from '../../src/cli/read-input.ts';
import { openStore } from '../../src/server/db/open-store.ts';
import type { Store } from '../../src/server/db/store.ts';
import { importFile } from '../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../src/server/intake/plan/questions.ts';
import { saveMatch } from '../../src/server/matches/save.ts';
import { saveRanking } from '../../src/server/rankings/save.ts';
import { readChanges, readSnapshot } from '../../src/server/snapshot/snapshot.ts';
import { describeTiming, timeRuns } from './benchmark.ts';

const WEEKS = 520;
const LIST_SIZE = 200;

function addWeeklyLists(store: Store): void {
  const byDraw = Map.groupBy(store.players.all(), ({ gender }) => drawOfGender(gender));
  for (const [draw, players] of byDraw) {
    const entries = players
      .slice(0, LIST_SIZE)
      .map(({ id_name }, index) => ({ id_name, rank: index + 1, points: LIST_SIZE - index }));
    for (let week = 0; week < WEEKS; week++) {
      const date = new Date(Date.UTC(2010, 0, 4 + 7 * week)).toISOString().slice(0, 10);
      saveRanking(store, { draw, date, entries });
    }
  }
}

/** Times a save as far as the archive that pages are rendered from. */
function measure(store: Store, label: string): void {
  const snapshot = readSnapshot(store);
  const archive = toArchive(snapshot);
  const id = snapshot.matches.at(-1)?.id;
  const entries = archive.rankings.reduce((sum, list) => sum + list.entries.length, 0);
  const megabytes = (JSON.stringify(snapshot).length / 1e6).toFixed(1);
  console.log(`${label} (${entries} ranks): the whole snapshot is ${megabytes} MB`);

  let count = 0;
  const edits: Record<string, () => MatchInput> = {
    'A write-up': () => ({ id, summary: `${label} ${++count}` }),
    'A rank on a match': () => ({ id, rank_one: ++count }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    const timing = timeRuns(edit, (input) => {
      store.transaction(() => saveMatch(store, input));
      advanceArchive(archive, readChanges(store, snapshot.revision));
    });
    console.log(`  ${name}: ${describeTiming(timing)}`);
  }
}

export function rankings(files: readonly InputFile[]): void {
  const dataDir = mkdtempSync(join(tmpdir(), 'squash-rankings-'));
  const store = openStore({ dataDir, clock: () => new Date() });
  try {
    for (const { bytes } of files) importFile(store, bytes, { choices: ALL_AS_STATED });
    measure(store, 'No lists');
    store.transaction(() => addWeeklyLists(store));
    measure(store, 'Ten years of weekly lists');
  } finally {
    store.close();
    rmSync(dataDir, { recursive: true });
  }
}
