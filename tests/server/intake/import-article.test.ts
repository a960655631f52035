import { expect, test } from 'vitest';
import type { ImportOptions } from '../../../src/api/records/import.ts';
import { saveDraw } from '../../../src/server/draws/save.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { testApp } from '../../support/test-app.ts';
import { QUAY_OPEN } from '../../support/wikitext.ts';
import { emptyArchive } from './empty-archive.ts';

const UNDATED = QUAY_OPEN.replace(/\| dates.*/, '');
const CREDIT = { title: '2030 Quay Open', url: 'https://en.wikipedia.org/wiki/2030_Quay_Open' };

function archive() {
  const { store, load } = emptyArchive();
  const take = (text: string, options?: ImportOptions) =>
    importFile(store, Buffer.from(text), options);
  return { store, load, take };
}

test('an article is known by its bytes, changes nothing the second time, and can be undone', async () => {
  const { owner, store } = testApp();
  const first = (await owner.post('/api/import', QUAY_OPEN)).body;
  expect(first).toMatchObject({ added: 8, problems: [] });
  const [tournament] = store.tournaments.all();
  expect(tournament).toMatchObject({ name: 'Quay Open 2030', end_date: '2030-05-03' });
  expect(tournament?.draws.men?.places).toHaveLength(8);

  const again = (await owner.post('/api/import', QUAY_OPEN)).body;
  expect([again.unchanged, again.import_id]).toEqual([8, undefined]);

  await owner.post(`/api/imports/${first.import_id}/undo`);
  expect([store.tournaments.all(), store.players.all()]).toEqual([[], []]);
});

test('the credit and source of an address outlast a later file of bare wikitext', () => {
  const { store, take } = archive();
  take(QUAY_OPEN, { credit: CREDIT });
  take(QUAY_OPEN);
  expect(store.tournaments.get(1)?.draws.women?.credit).toEqual(CREDIT);
  const results = store.matches.ofTournament(1).filter(({ result }) => result);
  expect(results.map(({ source_url }) => source_url)).toEqual(Array(7).fill(CREDIT.url));
});

test('unknown dates are asked for once, and an unknown tournament too', () => {
  const { store, take } = archive();
  expect(() => take(UNDATED)).toThrow('When does "Quay Open 2030" end?');
  expect(() => take(UNDATED.replace(/\| name.*/, ''))).toThrow('Which tournament is this?');
  take(UNDATED, { date: '2030-05-04' });
  expect(take(UNDATED).unchanged).toBe(8);
  expect(store.tournaments.all().map(({ end_date }) => end_date)).toEqual(['2030-05-04']);
});

test('it joins the stored edition of its year, and leaves its dates alone', () => {
  const { store, load, take } = archive();
  load('tournament,end_date', 'Quay Open,2029-05-05', 'Quay Open,2030-05-05');
  take(QUAY_OPEN);
  expect(store.tournaments.all()).toHaveLength(2);
  expect(store.tournaments.get(2)).toMatchObject({ end_date: '2030-05-05', draws: { men: {} } });
});

test('impossible scores are one problem', () => {
  expect(archive().take(QUAY_OPEN.replaceAll('=11', '=21')).problems).toHaveLength(1);
});

test('the dry run tells each result, seed and place of the owner’s that it would replace', () => {
  const { store, load, take } = archive();
  take(QUAY_OPEN);
  load(
    'tourn_id,draw,round,winner,loser,score',
    '1,women,Final,Ann One,Dee Four,"11-1, 11-1, 11-1"',
  );
  load('name,gender', 'Gus Sixth,men');
  const places = (store.tournaments.get(1)?.draws.men?.places ?? [])
    .with(0, { id_name: 'al-first', seed: '4' })
    .with(4, { id_name: 'gus-sixth' });
  store.transaction(() => saveDraw(store, { tourn_id: 1, draw: 'men', places }));

  const { changes, problems } = take(QUAY_OPEN, { dry_run: true });
  const differences = changes.updates.first.flatMap((update) => update.differences ?? []);
  expect(differences.map((each) => `${each.old} > ${each.new}`)).toEqual(
    expect.arrayContaining([
      'Ann One > Dee Four',
      expect.stringMatching(/Gus Sixth.* > .*Dan Fourth/),
      expect.stringMatching(/4.* > .*1/),
    ]),
  );
  expect(problems[0]?.message).toContain('This reverses the winner');
});
