import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { MatchInput } from '../../src/api/records/match.ts';
import type { InputFile } from '../../src/cli/read-input.ts';
import { Backlog } from '../../src/publish/render/backlog.ts';
import { openStore } from '../../src/server/db/open-store.ts';
import type { Store } from '../../src/server/db/store.ts';
import { importFile } from '../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../src/server/intake/plan/questions.ts';
import { saveMatch } from '../../src/server/matches/save.ts';
import { readChanges, readSnapshot } from '../../src/server/snapshot/snapshot.ts';
import { ROUTES } from '../../src/views/routes.ts';
import { toSite, type Site } from '../../src/views/site.ts';
import { allPages } from '../../src/views/routes.ts';

const SAMPLE = 1000;
const RUN_LENGTH = 50;
const SAVES = 4;

/** In milliseconds of this thread's CPU time, which other programs sway less than the clock's. */
function costOf(work: () => void): number {
  const start = process.threadCpuUsage();
  work();
  const { user, system } = process.threadCpuUsage(start);
  return (user + system) / 1000;
}

/** Samples runs of neighbours, since they share work in a build too. */
function measureRoutes(site: Site): void {
  for (const route of ROUTES) {
    const pages = route.pages(site);
    const step = Math.ceil(pages.length / SAMPLE);
    const sample = pages.filter((_, at) => Math.floor(at / RUN_LENGTH) % step === 0);
    const each = costOf(() => sample.forEach((page) => page.view(site))) / sample.length;
    const all = each * pages.length;
    if (all >= 10) console.log(`  ${route.pattern}: ${all.toFixed(0)} ms for ${pages.length}`);
  }
}

function measureSaves(store: Store, site: Site): void {
  const last = [...site.archive.matches.values()].at(-1);
  if (!last) return;
  const { id, one, two } = last;
  const files = allPages(site).map(({ file }) => file);
  const backlog = new Backlog(site, files, new Set());
  while (backlog.readAhead());
  const edits: Record<string, (count: number) => MatchInput> = {
    'A write-up': (count) => ({ id, summary: `Write-up number ${count}` }),
    'A result in the newest tournament': (count) => ({
      id,
      result: { winner: (count % 2 ? two : one).playerId, score: `11-${count}, 11-5, 11-5` },
    }),
  };
  for (const [name, edit] of Object.entries(edits)) {
    const runs = Array.from({ length: SAVES }, (_, count) => {
      store.transaction(() => saveMatch(store, edit(count)));
      const changes = readChanges(store, backlog.site.revision);
      let changed = 0;
      const cost = costOf(() => {
        backlog.advance(changes);
        while (!backlog.isEmpty) if (backlog.take()) changed++;
      });
      return `${cost.toFixed(0)} ms (${changed} files)`;
    });
    console.log(`${name}: ${runs.join(', ')}`);
  }
}

/** What the views cost by route, and what it costs to find the files that a save changes. */
export function views(files: readonly InputFile[]): void {
  const dataDir = mkdtempSync(join(tmpdir(), 'squash-views-'));
  const store = openStore({ dataDir, clock: () => new Date() });
  try {
    for (const { bytes } of files) importFile(store, bytes, { choices: ALL_AS_STATED });
    const snapshot = readSnapshot(store);
    measureSaves(store, toSite(snapshot));
    console.log('Every view, estimated from a sample:');
    measureRoutes(toSite(snapshot));
  } finally {
    store.close();
    rmSync(dataDir, { recursive: true });
  }
}
