import { expect, test } from 'vitest';
import type { ImportOptions, ImportReview } from '../../../src/api/records/import.ts';
import type { Store } from '../../../src/server/db/store.ts';
import { saveDraw } from '../../../src/server/draws/save.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { ALL_AS_STATED } from '../../../src/server/intake/plan/questions.ts';
import { saveTournament } from '../../../src/server/tournaments/save.ts';
import { testApp } from '../../support/test-app.ts';
import { bracket, QUAY_FINALS, QUAY_OPEN, type Lines } from '../../support/wikitext.ts';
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

/** The article is in, and the owner has since changed a result, a score, a seed and a place. */
function corrected() {
  const { store, load, take } = archive();
  take(QUAY_OPEN);
  load(
    'tourn_id,draw,round,winner,loser,score',
    '1,women,Final,Ann One,Dee Four,"11-1, 11-1, 11-1"',
    '1,women,Third Place,Bea Two,Fay Six,"11-9, 11-9, 11-9"',
  );
  load('name,gender', 'Gus Sixth,men');
  const places = (store.tournaments.get(1)?.draws.men?.places ?? [])
    .with(0, { id_name: 'al-first', seed: '4' })
    .with(4, { id_name: 'gus-sixth' });
  store.transaction(() => saveDraw(store, { tourn_id: 1, draw: 'men', places }));
  return { store, take };
}

const everything = ({ matches, tournaments, players }: Store) =>
  [matches, tournaments, players].map((table) => table.all());

const asked = (report: object) => (report as ImportReview).questions;

test('each overwrite is a question, and "as it stands" keeps all that the owner has', () => {
  const { store, take } = corrected();
  const before = everything(store);
  const text = QUAY_OPEN.replace('Dan Fourth', 'Ivo Ninth');
  expect(asked(take(text, { review: true })).map(({ question }) => question)).toEqual([
    expect.stringMatching(/has Dee Four beating Ann One .* You have Ann One beating Dee Four/),
    expect.stringMatching(/has .*11-1, 11-2, 11-3.* You have .*11-9, 11-9, 11-9/),
    'The article has Al First seeded 1. You have Al First seeded 4.',
    expect.stringMatching(/has Ivo Ninth in place 5 .* You have Gus Sixth in place 5/),
  ]);
  expect(() => take(text)).toThrow('You have Ann One');
  take(text, { choices: ALL_AS_STATED });
  expect(everything(store)).toEqual(before);
});

test('a tick takes that one thing from the article, and is not asked for again', () => {
  const { store, take } = corrected();
  const [final, ...others] = asked(take(QUAY_OPEN, { review: true }));
  const { changes } = take(QUAY_OPEN, { choices: { [final!.key]: 'take', overwrite: 'keep' } });
  expect(changes.updates.first).toMatchObject([{ differences: [{ new: 'Dee Four' }, {}] }]);
  expect(asked(take(QUAY_OPEN, { review: true }))).toEqual(others);

  take(QUAY_OPEN, { choices: { overwrite: 'take' } });
  expect(store.tournaments.get(1)?.draws.men?.places).toMatchObject({
    0: { seed: '1' },
    4: { id_name: 'dan-fourth' },
  });
  expect(take(QUAY_OPEN)).toMatchObject({ added: 0, updated: 0 });
});

const EIGHT = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'Fay Six', 'Gia Seven'];
const [WON, LOST] = ['11 11 11', '1 2 3'];
const eight = (lines: Lines) =>
  bracket({
    ...Object.fromEntries([...EIGHT, 'Hal Eight'].map((name, at) => [`1-${at + 1}`, [name]])),
    ...{ '1-3': ['Cat Three', WON], '1-4': ['Dee Four', LOST], '2-4': [''], '3-1': [''] },
    ...lines,
  });

test.each([
  ['keep', ['Bea Two v Cat Three']],
  ['take', ['Ann One v Cat Three']],
])('to %s a winner decides who plays on', (overwrite, semiFinals) => {
  const { store, load, take } = archive();
  load('tournament,end_date', 'Quay Open,2030-05-05');
  const options = { tourn_id: 1, draw: 'women' } as const;
  take(eight({ '1-1': ['Ann One', LOST], '1-2': ['Bea Two', WON] }), options);
  const text = eight({
    ...{ '1-1': ['Ann One', WON], '1-2': ['Bea Two', LOST] },
    ...{ '2-1': ['Ann One', WON], '2-2': ['Cat Three', LOST] },
  });
  take(text, { ...options, choices: { overwrite } });
  const stored = store.matches.all().filter(({ rndName }) => rndName === 'Semi Final');
  expect(stored.map((each) => `${each.name_one} v ${each.name_two}`)).toEqual(semiFinals);
});

test('a bracket’s score is never turned to suit its winner', () => {
  const { store, load, take } = archive();
  load('tournament,end_date', 'Quay Open,2030-05-05');
  const text = bracket({
    ...{ '1-1': ['Ann One', '11 11'], '1-2': ["'''Bea Two'''", '1 2'] },
    ...{ '1-3': ['Cat Three', '11 0<sup>r</sup>'], '1-4': ['Dee Four', '5 3'], '2-1': [''] },
  });
  take(text, { tourn_id: 1, draw: 'women', choices: ALL_AS_STATED });
  expect(store.matches.all().map(({ result }) => result?.score)).toEqual([
    '1-11, 2-11',
    '5-11, 3-0',
  ]);
});

/** The article's final was won in two games, which is asked about in this format. */
const SHORT_FINAL = { choices: { too_few_games: 'as_stated' } };

test('groups and a bracket of four make a draw of format 508, once', () => {
  const { store, take } = archive();
  expect(take(QUAY_FINALS, SHORT_FINAL).added).toBe(15);
  expect(store.tournaments.get(1)?.draws.women).toMatchObject({
    format: '508',
    groups: [
      { name: 'A', players: ['ann-one', 'bea-two', 'ida-nine', 'dee-four'] },
      { name: 'Blue' },
    ],
  });
  const before = everything(store);
  expect(take(QUAY_FINALS, SHORT_FINAL).unchanged).toBe(15);
  expect(everything(store)).toEqual(before);
});

test('group matches take the owner’s rounds, and the owner’s groups are kept', () => {
  const { store, load, take } = archive();
  load('tournament,end_date,format', 'Quay Finals,2030-06-09,508');
  load('tourn_id,draw,round,winner,loser', '1,women,Round 1,Eve Five,Fay Six');
  const groups = [{ name: 'B', players: ['eve-five', 'fay-six'] }];
  const regroup = () =>
    store.transaction(() => saveTournament(store, { tourn_id: 1, draws: { women: { groups } } }));
  regroup();
  expect(take(QUAY_FINALS, SHORT_FINAL)).toMatchObject({ added: 14, updated: 1 });
  const first = store.matches.all().filter(({ rndName }) => rndName === 'Round 1');
  expect(first.map(({ result }) => result?.winner)).toEqual([
    ...['eve-five', 'ann-one', 'bea-two', 'hal-eight'],
  ]);
  expect(store.tournaments.get(1)?.draws.women?.groups.map(({ name }) => name)).toEqual(['B', 'A']);

  groups[0]?.players.push('ann-one');
  regroup();
  expect(() => take(QUAY_FINALS, SHORT_FINAL)).toThrow(
    'You have Group B (Eve Five, Fay Six, Ann One)',
  );
  take(QUAY_FINALS, { choices: ALL_AS_STATED });
  expect(store.tournaments.get(1)?.draws.women?.groups).toEqual(groups);
});
