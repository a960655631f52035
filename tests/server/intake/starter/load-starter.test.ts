import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { toArchive } from '../../../../src/api/to-model.ts';
import type { Store } from '../../../../src/server/db/store.ts';
import { openArchive } from '../../../../src/server/host/open-archive.ts';
import { readSettings } from '../../../../src/server/host/settings.ts';
import { exportBytes } from '../../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../../../src/server/intake/plan/questions.ts';
import { loadStarter } from '../../../../src/server/intake/starter/load-starter.ts';
import { readSnapshot } from '../../../../src/server/snapshot/snapshot.ts';
import { levelOf } from '../../../../src/squash/tour/levels.ts';
import { creditedSources, sourceLink } from '../../../../src/views/about/sources.ts';
import { testApp } from '../../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from '../empty-archive.ts';

vi.setConfig({ testTimeout: 60_000 });

const FILES = ['tournaments', 'matches'].map((name) =>
  readFileSync(`src/server/intake/starter/archive/${name}.csv`),
);
const LATER_IDS = [8, 9, 10, 11, 12, 20, 21, 22, 23];
const EARLIER_MATCHES = 457;

const archiveOf = (store: Store) => toArchive(readSnapshot(store));

/** A site that began with the starter of earlier releases: 18 tournaments, with no tiers. */
async function earlierSite() {
  const app = testApp();
  const [tournaments = [], matches = []] = FILES.map((file) => String(file).split('\n'));
  const earlier = tournaments
    .filter((line) => !LATER_IDS.includes(parseInt(line)))
    .map((line) => line.split(',').toSpliced(2, 1).join());
  await app.store.write(() => {
    app.store.changes.markStarter();
    for (const lines of [earlier, matches.slice(0, 1 + EARLIER_MATCHES)])
      importFile(app.store, csv(...lines), { choices: ALL_AS_STATED });
  });
  return app;
}

async function starter() {
  const { store } = emptyArchive();
  await loadStarter(store);
  return store;
}

test('the starter holds 631 credited results, with no pick or write-up', async () => {
  const matches = (await starter()).matches.published();
  expect(matches).toHaveLength(631);
  expect(matches.filter((match) => !match.result || !match.source_url)).toEqual([]);
  expect(matches.filter((match) => match.predictionString || match.summary)).toEqual([]);
});

test('its 27 tournaments are numbered by year, ending with the 2023 Finals', async () => {
  const tournaments = (await starter()).tournaments.all();
  const idsOf = (year: string) =>
    tournaments.filter(({ end_date }) => end_date.startsWith(year)).map(({ tourn_id }) => tourn_id);
  expect(['2021', '2022', '2023'].map(idsOf)).toEqual([
    [1, 4, 5, 6, 7, 8, 9, 10, 11, 12],
    [13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23],
    [24, 25, 26, 27, 28, 29],
  ]);
  const finals = tournaments.at(-1);
  expect(finals).toMatchObject({ tourn_id: 29, tFormat: '508', sudden_death: true });
  for (const draw of [finals?.draws.men, finals?.draws.women]) {
    expect(draw?.groups.map(({ players }) => players.length)).toEqual([4, 4]);
    expect(draw?.best_of).toMatchObject({ 'Round 1': 3, 'Semi Final': 3, Final: 5 });
  }
});

test('importing its files again changes nothing and finds no impossible score', async () => {
  const store = await starter();
  const revision = store.revision();
  for (const file of FILES) {
    const report = importFile(store, file);
    expect(report).toMatchObject({ added: 0, updated: 0, problems: [] });
  }
  expect(store.revision()).toBe(revision);
});

test('each tournament has a level, and About credits every site that the files name', async () => {
  const archive = archiveOf(await starter());
  const levels = [...archive.tournaments.values()].map((tournament) => levelOf(tournament));
  expect(new Set(levels)).toEqual(
    new Set(['World Championship', 'Finals', 'Platinum', 'Gold', 'Silver', 'Bronze']),
  );
  const named = FILES.join('').match(/https?:\/\/[^/,\s]+/g)!;
  expect(new Set(creditedSources(archive).map(({ site }) => site))).toEqual(
    new Set(named.map((url) => sourceLink(url)!.site)),
  );
});

test('a site that began with the earlier starter is left as it is', async () => {
  const { store, dataDir } = await earlierSite();
  const records = (of: Store) => [of.tournaments.all(), of.matches.all(), of.players.all()];
  const before = records(store);
  expect(before.map(({ length }) => length)).toEqual([18, EARLIER_MATCHES, 105]);
  store.close();

  const reopened = await openArchive(readSettings({ DATA_DIR: dataDir, STARTER: '1' }));
  onTestFinished(() => reopened.close());
  expect(records(reopened)).toEqual(before);
  const credited = creditedSources(archiveOf(reopened)).map(({ site }) => site);
  expect(credited).not.toContain('allsportspk.com');
});

test('such a site gets the rest by importing the files, with the ids of a new site', async () => {
  const { store } = await earlierSite();
  expect(FILES.map((file) => importFile(store, file).added)).toEqual([9, 174]);
  const today = await starter();
  expect(store.tournaments.all()).toEqual(today.tournaments.all());
  const addresses = (of: Store) => readSnapshot(of).matches.map(({ url }) => url);
  expect(addresses(store)).toEqual(addresses(today));
  // Links to these were shared before the archive grew.
  expect([1, EARLIER_MATCHES].map((id) => today.matches.get(id))).toMatchObject([
    { tourn_id: 1, id_name_one: 'fares-dessouky', id_name_two: 'mostafa-asal' },
    { tourn_id: 29, draw: 'women', rndName: 'Final' },
  ]);
});

test('its export adds its own work to a new site, and takes no tier or result away', async () => {
  const from = await earlierSite();
  importFile(from.store, csv(RESULTS, result()));
  const store = await starter();
  const [tournaments, matches] = [store.tournaments.all(), store.matches.all()];
  importFile(store, exportBytes(from.store, 'json'));
  expect(store.tournaments.all()).toMatchObject([...tournaments, { name: 'Quay Open 2024' }]);
  expect(store.matches.all()).toMatchObject([
    ...matches.map(({ id, result }) => ({ id, result })),
    { id: 632, result: { winner: 'bea-two' } },
  ]);
});
