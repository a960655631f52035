import { readFileSync } from 'node:fs';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { fillDemo } from '../../src/cli/demo/fill.ts';
import { readSettings } from '../../src/server/host/settings.ts';
import { importFile } from '../../src/server/intake/import-file.ts';
import { folderWith } from '../support/files.ts';
import { START, testApp, type TestApp } from '../support/test-app.ts';

/** The blocks that a page offers for pasting, in order. */
const examplesIn = (page: string, language = 'text') =>
  new MarkdownIt()
    .parse(readFileSync(new URL(`../../docs/${page}`, import.meta.url), 'utf8'), {})
    .filter(({ type, info }) => type === 'fence' && info === language)
    .map(({ content }) => content);

async function appWithTournament() {
  const app = testApp();
  await app.owner.saveTournament({
    name: 'Quay Open',
    tFormat: '8',
    start_date: '2030-05-01',
    end_date: '2030-05-03',
    time_zone: 'Europe/London',
  });
  return app;
}

async function paste({ owner }: TestApp, text: string | undefined, more = {}) {
  const input = { tourn_id: 1, text, ...more };
  const review = await owner.post('/api/paste/review', input);
  expect(review.body).toMatchObject({ doubts: [], skipped: [] });
  expect((await owner.post('/api/paste/confirm', input)).status).toBe(200);
}

test('the tutorial takes a tournament from its draw to its champion, with no question asked', async () => {
  const dataDir = folderWith();
  const today = await fillDemo(readSettings({ DATA_DIR: dataDir }), new Date(START));
  const app = testApp({ dataDir });
  await paste(app, today, { tourn_id: app.store.site.get().current_tourn_id });
  const { tourn_id } = (
    await app.owner.saveTournament({
      name: 'Pier Open',
      tFormat: '8',
      start_date: '2030-05-08',
      end_date: '2030-05-10',
      time_zone: 'Europe/London',
    })
  ).body;
  const matches = () => app.store.matches.ofTournament(tourn_id);
  const [sheet, orderOfPlay, quarterFinals, rest] = examplesIn('start/first-tournament.md');
  const inRound = (round: string) => matches().filter((m) => m.rndName === round);

  const draw = { tourn_id, draw: 'women' };
  const { body } = await app.owner.post('/api/draw-sheet/review', { ...draw, text: sheet });
  expect(body.problems).toEqual([]);
  await app.owner.post('/api/draw-sheet/confirm', { ...draw, places: body.draws[0].places });
  expect(inRound('Quarter Final')).toHaveLength(4);

  await paste(app, orderOfPlay, { tourn_id, date: '2030-05-08', date_overrides: true });
  await paste(app, quarterFinals, { tourn_id });
  expect(inRound('Quarter Final')).toMatchObject(
    ['12', '13', '18', '19'].map((hour) => ({
      date_time: `2030-05-08 ${hour}:00:00`,
      court: 'Glass Court',
    })),
  );
  expect(inRound('Semi Final')).toHaveLength(2);

  await paste(app, rest, { tourn_id });
  expect(inRound('Final')).toMatchObject([{ result: { winner: 'bea-two' } }]);
  expect(matches()).toHaveLength(7);
}, 60_000);

test.each([
  ['guides/tournaments.md', 3],
  ['guides/troubleshooting.md', 2],
])('the paste in %s is read whole', async (page, matches) => {
  const app = await appWithTournament();
  await app.owner.saveTournament({ tourn_id: 1, tFormat: '16' });
  await paste(app, examplesIn(page).at(-1));
  expect(app.store.matches.all()).toHaveLength(matches);
});

test('the files and the ranking list in the guide to importing are read whole', () => {
  const { store } = testApp();
  const files = examplesIn('guides/import.md', 'csv');
  const [list] = examplesIn('guides/import.md');
  const reports = [
    ...files.map((file) => importFile(store, Buffer.from(file))),
    importFile(store, Buffer.from(list!), { as: 'ranking' }),
  ];
  expect(reports).toMatchObject([{ added: 1 }, { added: 1 }, { updated: 1 }, { added: 2 }]);
  expect(reports.flatMap(({ problems }) => problems)).toEqual([]);
  expect(reports.flatMap(({ unused_columns }) => unused_columns ?? [])).toEqual([]);
});
