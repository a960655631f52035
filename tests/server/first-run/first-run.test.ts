import { expect, test } from 'vitest';
import { openArchive } from '../../../src/server/host/open-archive.ts';
import { readSettings } from '../../../src/server/host/settings.ts';
import { runSql } from '../../support/backups.ts';
import { folderWith } from '../../support/files.ts';
import { START, testApp } from '../../support/test-app.ts';

const FIRST_RUN = '/api/first-run';
const OVER = { is_pending: false, starter_import_id: null };
const SLOW = { timeout: 60_000 };

async function start(DATA_DIR = folderWith(), STARTER?: string) {
  (await openArchive(readSettings({ DATA_DIR, STARTER }))).close();
  return testApp({ dataDir: DATA_DIR });
}

async function drop({ owner }: Awaited<ReturnType<typeof start>>) {
  const { starter_import_id } = await owner.read(FIRST_RUN);
  expect((await owner.post(`/api/imports/${starter_import_id}/undo`)).status).toBe(200);
}

test('the screen outlasts a restart until it is ended, and the starter stays', SLOW, async () => {
  const { owner, visitor, dataDir } = await start((await start()).dataDir);
  expect((await visitor.send('DELETE', FIRST_RUN)).status).toBe(401);
  expect(await owner.read(FIRST_RUN)).toEqual({ is_pending: true, starter_import_id: 1 });
  expect((await owner.send('DELETE', FIRST_RUN)).body).toEqual(OVER);
  expect((await owner.send('DELETE', FIRST_RUN)).body).toEqual(OVER);

  const later = await start(dataDir);
  expect(await later.owner.read(FIRST_RUN)).toEqual(OVER);
  expect(later.store.matches.published()).toHaveLength(631);
});

test('a dropped starter leaves nothing, and a restart does not bring it back', SLOW, async () => {
  const first = await start();
  await drop(first);
  const { owner } = await start(first.dataDir);
  expect(await owner.read(FIRST_RUN)).toEqual({ is_pending: true, starter_import_id: null });
  expect(await owner.read('/api/snapshot')).toMatchObject({
    site: { current_tourn_id: null },
    matches: [],
    tournaments: [],
    players: [],
  });
});

test('dropping spares what the owner added, edited or built on', SLOW, async () => {
  const app = await start();
  const { owner, store } = app;
  const edited = store.matches.published()[0]!;
  const used = store.matches.published().at(-1)!;
  const { body: own } = await owner.saveTournament({ name: 'Test Open', end_date: '2030-05-07' });
  const pair = { id_name_one: used.id_name_one, id_name_two: used.id_name_two };
  const added = await app.addMatch({ tourn_id: own.tourn_id, ...pair });
  await owner.saveMatch({ id: edited.id, summary: 'Placeholder words.' });
  await drop(app);

  const matches = store.matches.published();
  expect(new Set(matches.map(({ id }) => id))).toEqual(new Set([edited.id, added.id]));
  expect(new Set(store.tournaments.all().map(({ tourn_id }) => tourn_id))).toEqual(
    new Set([edited.tourn_id, own.tourn_id]),
  );
  expect(new Set(store.players.all().map(({ id_name }) => id_name))).toEqual(
    new Set([edited.id_name_one, edited.id_name_two, ...Object.values(pair)]),
  );
});

test('dropping spares what an article’s cards show, and a followed tournament', SLOW, async () => {
  const app = await start();
  const { owner, store } = app;
  const shown = store.matches.published()[0]!;
  const [charted, followed] = store.tournaments
    .all()
    .map(({ tourn_id }) => tourn_id)
    .filter((id) => id !== shown.tourn_id);
  const body = `[[match ${shown.id}]]\n\n[[chances ${charted} men]]`;
  expect((await owner.post('/api/articles', { title: 'Placeholder', body })).status).toBe(201);
  runSql(
    app.dataDir,
    `INSERT INTO followed_articles (tourn_id, address, title, results, dismissed, checked_at, due_at)
     VALUES (${followed}, 'https://wiki.example/wiki/Test', 'Test', '[]', '[]', '${START}', '${START}')`,
  );
  await drop(app);

  expect(store.matches.published().map(({ id }) => id)).toEqual([shown.id]);
  expect(new Set(store.tournaments.all().map(({ tourn_id }) => tourn_id))).toEqual(
    new Set([shown.tourn_id, charted, followed]),
  );
});

test.each(['0', '1'])('STARTER=%s skips the screen', SLOW, async (starter) => {
  const { owner } = await start(folderWith(), starter);
  expect([await owner.read(FIRST_RUN), await owner.read('/api/imports')]).toEqual([OVER, []]);
});

test('setting STARTER at a later start ends the screen', SLOW, async () => {
  const { owner } = await start((await start()).dataDir, '1');
  expect(await owner.read(FIRST_RUN)).toEqual(OVER);
});
