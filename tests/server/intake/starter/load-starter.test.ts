import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { loadStarter } from '../../../../src/server/intake/starter/load-starter.ts';
import { emptyArchive } from '../empty-archive.ts';

vi.setConfig({ testTimeout: 60_000 });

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
  for (const name of ['tournaments', 'matches']) {
    const file = new URL(
      `../../../../src/server/intake/starter/archive/${name}.csv`,
      import.meta.url,
    );
    const report = importFile(store, readFileSync(file));
    expect(report).toMatchObject({ added: 0, updated: 0, problems: [] });
  }
  expect(store.revision()).toBe(revision);
});
