import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { marksIn } from '../../../src/api/writing/marks.ts';
import { saveArticle } from '../../../src/server/articles/save.ts';
import type { Store } from '../../../src/server/db/store.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { loadStarter } from '../../../src/server/intake/starter/load-starter.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { saveMatch } from '../../../src/server/matches/save.ts';
import { mergePlayers } from '../../../src/server/players/merge.ts';
import { savePlayer } from '../../../src/server/players/save.ts';
import { runSql } from '../../support/backups.ts';
import { seededApp, SERVICE, SITE_URL } from '../../support/test-app.ts';
import { csv, emptyArchive, result, RESULTS } from '../intake/empty-archive.ts';

const write = (store: Store, id: number, summary: string) =>
  store.transaction(() => saveMatch(store, { id, summary }));
const publish = (store: Store, title: string, body: string) =>
  store.transaction(() => saveArticle(store, { title, body })).record;
const merge = (store: Store, remove: string, name: string) =>
  store.transaction(() => {
    const keep = savePlayer(store, { name, gender: 0 }).record.id_name;
    return mergePlayers(store, { keep, remove }, SITE_URL);
  });
const bring = (store: Store, bytes: Uint8Array) =>
  importFile(store, bytes, { name: 'export.csv', siteUrl: SITE_URL });

/** The finals of tournaments with these names, numbered from 1. */
function archiveOf(...tournaments: string[]) {
  const archive = emptyArchive();
  archive.loadAsStated(RESULTS, ...tournaments.map((tournament) => result({ tournament })));
  return archive.store;
}

const OTHER_FINALS = [
  result({ tournament: 'Other Open', date: '2023-01-09' }),
  result({ tournament: 'Next Open', date: '2023-02-09' }),
];

const withoutRows = (bytes: Uint8Array, opening: string) =>
  Buffer.from(
    Buffer.from(bytes)
      .toString()
      .split('\r\n')
      .filter((row) => !row.startsWith(opening))
      .join('\r\n'),
  );

const NAMES = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four'];

const randomArchive = fc.record({
  matches: fc.uniqueArray(
    fc.record({
      tournament: fc.constantFrom('Quay Open 2024', 'Mill Open 2024', 'Dock Open 2024'),
      pair: fc.shuffledSubarray(NAMES, { minLength: 2, maxLength: 2 }),
    }),
    { minLength: 2, maxLength: 8, selector: (m) => m.tournament + m.pair.toSorted() },
  ),
  /** Each text has a reference of every kind, to the matches at these places. */
  writeUps: fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 1, maxLength: 4 }),
  articles: fc.array(fc.tuple(fc.nat(), fc.nat()), { minLength: 1, maxLength: 2 }),
  merged: fc.nat(),
});

/** Each reference in the owner's texts, in words that hold no id, by the text's first line. */
function meanings(store: Store) {
  const player = (id = '') => store.players.get(id)?.name.replace(' Kept', '');
  const tournament = (id: unknown) => store.tournaments.get(Number(id))?.name;
  const match = (id: unknown) => {
    const { tourn_id, id_name_one, id_name_two } = store.matches.get(Number(id)) ?? {};
    return [tournament(tourn_id ?? 0), player(id_name_one), player(id_name_two)];
  };
  const texts = [
    ...store.matches.all().map(({ summary }) => summary),
    ...store.articles.all().map(({ body }) => body),
  ].filter(Boolean);
  return Object.fromEntries(
    texts.map((text) => [
      text.split('\n')[0],
      [
        ...marksIn(text).map((mark) => {
          if (mark.kind === 'picture') return mark.picture;
          if (mark.kind === 'chances') return tournament(mark.tournamentId);
          return [match(mark.matchId), mark.kind === 'fact' && player(mark.key.split(':')[1])];
        }),
        match(/preview\/(\d+)/.exec(text)![1]),
        player(/player:([\w-]+)/.exec(text)![1]),
      ],
    ]),
  );
}

test('every card stays on its match through an import, a merge and an undo', async () => {
  const { store: target } = emptyArchive();
  await loadStarter(target);
  const starter = exportBytes(target, 'csv');

  await fc.assert(
    fc.property(randomArchive, ({ matches, writeUps, articles, merged }) => {
      const { store: source, loadAsStated } = emptyArchive();
      const rows = matches.map(({ tournament, pair: [winner, loser] }) =>
        result({ tournament, winner, loser, round: 'Round 1' }),
      );
      loadAsStated(RESULTS, ...rows);
      const at = (place: number) => source.matches.all()[place % matches.length]!;
      const textOf = (title: string, one: number, other: number) =>
        [
          title,
          `[[match ${at(one).id}]]`,
          `[[fact ${at(other).id} best-win:${at(other).id_name_one}]]`,
          `[[chances ${at(one).tourn_id} women]]`,
          '[[picture 0123456789abcdef0123 30x20 | A court | Eve Five]]',
          `[She](player:${at(one).id_name_two}) played ${SITE_URL}${at(other).url}.`,
        ].join('\n\n');
      writeUps.forEach(([own, ...cards], n) =>
        write(source, at(own).id, textOf(`Write-up ${n}`, ...cards)),
      );
      articles.forEach((cards, n) => publish(source, `News ${n}`, textOf(`News ${n}`, ...cards)));
      const [meant, bytes] = [meanings(source), exportBytes(source, 'csv')];

      const { store } = emptyArchive();
      importFile(store, starter);
      const { import_id } = bring(store, bytes);
      expect(meanings(store)).toEqual(meant);

      merge(store, at(merged).id_name_one, `${at(merged).name_one} Kept`);
      expect(meanings(store)).toEqual(meant);

      const revision = store.revision();
      expect(bring(store, bytes)).toMatchObject({ added: 0, updated: 0 });
      expect(store.revision()).toBe(revision);

      const edited = store.articles.all().find(({ title }) => title === 'News 0')!;
      store.transaction(() => store.articles.update(edited.id, { ...edited, byline: 'Me' }));
      const { kept } = undoImport(store, import_id!, SITE_URL).undo!;
      expect(kept.filter(({ kind, reason }) => kind === 'match' && /edit/.test(reason))).toEqual(
        [],
      );
      const left = meanings(store);
      expect(left).toHaveProperty(['News 0']);
      expect(left).not.toHaveProperty(['News 1']);
      expect(meant).toMatchObject(left);
    }),
    { seed: 18, numRuns: 6 },
  );
}, 120_000);

test('what the file does not hold is emptied and reported, and a second import changes nothing', () => {
  const source = archiveOf('Quay Open', 'Mill Open');
  const text = '[[match 2]]\n\n[[chances 2 women]]\n\n[More](/articles/9/x)';
  write(source, 1, text);
  publish(source, 'News', '[[fact 2 head-to-head]]');
  const bytes = withoutRows(exportBytes(source, 'csv'), 'Mill Open');
  const { store, load } = emptyArchive();
  load(RESULTS, ...OTHER_FINALS);

  const messages = bring(store, bytes).problems.map(({ message }) => message);
  expect(messages).toEqual([
    expect.stringMatching(/^The write-up of .* refers to match 2, tournament 2 and article 9,/),
    expect.stringContaining('The article “News” refers to match 2,'),
  ]);
  expect(store.matches.get(3)).toMatchObject({
    summary: '[[match 0]]\n\n[[chances 0 women]]\n\n[More](/articles/0/x)',
    version: 1,
  });
  expect(store.earlierWriteUps.newestFirst(3)).toEqual([]);
  expect(store.articles.get(1)?.body).toBe('[[fact 0 head-to-head]]');
  expect(bring(store, bytes)).toMatchObject({ added: 0, updated: 0, problems: [] });
});

test('part of an archive’s own export keeps its cards, edited or not', () => {
  const store = archiveOf('Quay Open', 'Mill Open');
  write(store, 1, 'Before.\n\n[[match 2]]');
  const bytes = withoutRows(exportBytes(store, 'csv'), 'Mill Open');
  expect(bring(store, bytes)).toMatchObject({ updated: 0, problems: [] });
  const edited = Buffer.from(bytes.toString().replace('Before.', 'After.'));
  expect(bring(store, edited)).toMatchObject({ updated: 1, unchanged: 0, problems: [] });
  expect(store.matches.get(1)?.summary).toBe('After.\n\n[[match 2]]');
});

test('a write-up for a match that both archives have follows, and gives way to a later edit', () => {
  const source = archiveOf('Quay Open', 'Mill Open');
  write(source, 1, '[[match 2]]');
  const [bytes, store] = [exportBytes(source, 'csv'), archiveOf('Quay Open')];
  importFile(store, csv(RESULTS, result({ tournament: 'Other Open', date: '2023-01-09' })));
  bring(store, bytes);
  expect(store.matches.get(1)?.summary).toBe('[[match 3]]');
  expect(store.earlierWriteUps.newestFirst(1)).toEqual([]);

  write(store, 1, 'Newer.');
  expect(bring(store, bytes).problems[0]?.message).toContain('write-up was left alone');
  expect(store.matches.get(1)?.summary).toBe('Newer.');
});

test('a write-up that an earlier version imported with its old ids is corrected', () => {
  const source = archiveOf('Quay Open', 'Mill Open');
  write(source, 1, '[[match 2]]');
  const { store, load } = emptyArchive();
  load(RESULTS, ...OTHER_FINALS);
  const bytes = exportBytes(source, 'csv');
  bring(store, bytes);
  store.transaction(() => store.texts.replace('summary', [3], '[[match 2]]'));
  expect(bring(store, bytes)).toMatchObject({ updated: 1 });
  expect(store.matches.get(3)?.summary).toBe('[[match 4]]');
});

test('an older export’s draft, with no print of its text, is followed too', () => {
  const bytes = csv(
    'tournament,tourn_id,end_date,draw,round,player_one,player_two,summary,draft,match_id,export_details',
    'Quay Open,1,2024-03-09,women,Final,Ann One,Bea Two,[See](/preview/2),yes,1,',
  );
  const store = archiveOf('Quay Open', 'Mill Open');
  expect(bring(store, bytes).problems[0]?.message).toContain('refers to match 2');
  expect(store.matches.get(1)?.summary).toBe('[See](/preview/0)');
});

test('a link between two articles follows their new ids, also through the API', async () => {
  const source = archiveOf('Quay Open');
  publish(source, 'First', `${SITE_URL}/articles/2/second`);
  publish(source, 'Second', '[Back](/articles/1/first)');
  const { store, owner } = await seededApp();
  publish(store, 'Ours', 'Words.');
  await owner.post('/api/import', exportBytes(source, 'csv'));
  expect([2, 3].map((id) => store.articles.get(id)?.body)).toEqual([
    `${SITE_URL}/articles/3/second`,
    '[Back](/articles/2/first)',
  ]);
});

test('a card whose match was deleted for good never shows the match that takes its id', () => {
  const store = archiveOf('Quay Open', 'Mill Open');
  publish(store, 'News', '[[match 2]]');
  const own = exportBytes(store, 'csv');
  store.transaction(() => store.matches.remove(2));
  bring(store, own);
  expect([store.articles.get(1)?.body, store.matches.get(2)?.tourn_id]).toEqual(['[[match 2]]', 2]);

  store.transaction(() => store.matches.remove(2));
  const other = emptyArchive();
  const rows = ['Quay Open', 'Far Open'].map((tournament, n) =>
    result({ tournament, date: n ? '2020-01-09' : undefined }),
  );
  other.load(RESULTS, ...rows);
  const { problems } = bring(store, exportBytes(other.store, 'csv'));
  expect(store.matches.get(2)).toBeDefined();
  expect(store.articles.get(1)?.body).toBe('[[match 0]]');
  expect(problems[0]?.message).toContain('whose subject was deleted');
});

test('an export’s picks, statements and hidden facts follow a merge made here', async () => {
  const { store: source, addMatch, owner } = await seededApp();
  const { id } = await addMatch({ predictionString: 'One 3-1' });
  await owner.saveStatements(id, [
    { text: 'She is fit.', subject: 'ann-one' },
    { key: 'form:ann-one', hidden: true },
  ]);
  const store = archiveOf('Quay Open');
  merge(store, 'ann-one', 'Anne Kept');
  const { import_id } = bring(store, exportBytes(source, 'csv'));
  expect(store.matches.get(2)?.pick?.winner).toBe('anne-kept');
  expect(store.statements.ofMatch(2)).toMatchObject([{ subject: 'anne-kept' }]);
  expect(store.hiddenFacts.ofMatch(2)).toEqual(['form:anne-kept']);

  merge(store, 'anne-kept', 'Annie Last');
  expect(undoImport(store, import_id!).undo?.kept).toEqual([]);
});

test('a merge reaches every place that holds a text, and logs the published ones', async () => {
  const { store, owner, addMatch, dataDir } = await seededApp();
  const card = (id: string) => `[[fact 1 best-win:${id}]]`;
  const old = card('cat-three');
  await addMatch({ summary: `Earlier.\n\n${old}` });
  await owner.saveMatch({ id: 1, summary: old });
  await addMatch({ rndName: 'Semi Final', summary: old });
  await owner.get(`${SERVICE}/deleteMatch/2/`);
  await owner.post('/api/notes', { notes: [{ match_id: 1, line: `Also\n${old}` }] });
  publish(store, 'News', old);
  await owner.send('DELETE', `/api/articles/${publish(store, 'Binned', old).id}`);
  store.transaction(() => store.site.put({ ...store.site.get(), about: old, contact: old }));
  const typed = JSON.stringify({ form: { body: `Typed.\n${old}` } });
  runSql(
    dataDir,
    `INSERT INTO typing_copies (id, key, serial, text, kept_at) VALUES ('a', 'b', 1, '${typed}', 'c')`,
  );

  const revision = store.revision();
  await owner.post('/api/players/merge', { keep: 'ann-one', remove: 'cat-three' });
  const texts = store.texts.all();
  expect(texts.filter(({ text }) => !text.endsWith(card('ann-one')))).toEqual([]);
  expect(texts.map(({ place }) => place).join(' ')).toBe(
    'writeUp writeUp article article earlierWriteUp note about contact typing',
  );
  expect(store.changes.since('match', revision)).toEqual([1]);
  expect(store.changes.since('article', revision)).toEqual([1]);
});

test.each(['before', 'after'])('a tap that arrives %s a merge still stands', async (when) => {
  const { store, owner, addMatch } = await seededApp();
  await addMatch();
  const tap = { pick: { winner: 'ann-one', games: '3-1' }, pair: 'ann-one bea-two', over: '' };
  const steps = [
    () => owner.post('/api/notes', { notes: [{ match_id: 1, tap }] }),
    () => owner.post('/api/players/merge', { keep: 'cat-three', remove: 'ann-one' }),
  ];
  for (const step of when === 'before' ? steps : steps.toReversed()) await step();
  expect(store.notes.of(1).tap).toEqual({
    pick: { winner: 'cat-three', games: '3-1' },
    pair: 'bea-two cat-three',
    over: '',
  });
});

test('an undo leaves the matches that a remaining text refers to, and those that theirs do', () => {
  const source = archiveOf('Quay Open', 'Mill Open', 'Dock Open', 'Pier Open');
  write(source, 2, '[[match 3]]');
  write(source, 4, '[[match 2]]\n\n[[match 4]]');
  const store = archiveOf('Quay Open');
  const { import_id } = bring(store, exportBytes(source, 'csv'));
  store.transaction(() => store.notes.amend(1, { line: '[See](/preview/2)' }));
  const { kept } = undoImport(store, import_id!).undo!;
  expect(store.matches.all().map(({ id }) => id)).toEqual([1, 2, 3]);
  expect(kept[0]).toMatchObject({ id: 2, reason: expect.stringContaining('a link to it') });
});

test('an undo removes a match that took a free id among older ones, and revives no old card', () => {
  const source = archiveOf('Quay Open', 'Mill Open');
  write(source, 1, '[[match 2]]');
  const { store, load } = emptyArchive();
  load(RESULTS, ...OTHER_FINALS);
  store.transaction(() => store.matches.remove(1));
  const { import_id } = bring(store, exportBytes(source, 'csv'));
  expect(store.matches.get(1)?.summary).toBe('[[match 3]]');
  undoImport(store, import_id!);
  expect(store.matches.all().map(({ id }) => id)).toEqual([2]);
});
