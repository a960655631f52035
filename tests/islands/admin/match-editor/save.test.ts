import { expect, test } from 'vitest';
import { choosePlayer } from '../../../../src/islands/admin/match-editor/players.ts';
import { saveMatch } from '../../../../src/server/matches/save.ts';
import { editorBench } from '../../../support/editor.ts';
import { ANN_V_BEA, ANN_WINS } from '../../../support/test-app.ts';

const statement = (id: number, text: string) => ({ id, text, subject: null, evidence: [] });

test.each([
  {},
  { date_time: '2030-05-02' },
  { date_time: '2030-05-02 00:00' },
  { date_time: '2030-05-02 18:30:45', publish_at: '2030-05-02T00:30:15.250Z' },
  { summary: '\n    code  \n\n', result: { ...ANN_WINS, minutes: 0 } },
])('a save sends only what was changed: %j', async (fields) => {
  const bench = await editorBench();
  const match = await bench.addMatch(fields);
  const editor = await bench.open(match.id);
  expect(await editor.save()).toBe('unchanged');
  editor.edit({ court: 'Glass' });
  await editor.save();
  expect(bench.writes).toEqual([{ id: match.id, version: match.version, court: 'Glass' }]);
  expect(await bench.read(match.id)).toEqual({
    ...match,
    court: 'Glass',
    version: match.version + 1,
  });
  expect(bench.typing().keptKeys()).toEqual([]);
});

test('a result recorded elsewhere, even in the middle of a save, merges with the typing', async () => {
  const bench = await editorBench();
  const { id } = await bench.addMatch();
  const editor = await bench.open(id);
  editor.edit({ summary: 'Mine' });
  bench.line.before = async (url) =>
    url.endsWith('/add') && bench.owner.saveMatch({ id, result: ANN_WINS });
  expect(await editor.save()).toBe('saved');
  expect(await bench.read(id)).toMatchObject({ summary: 'Mine', result: ANN_WINS });
});

test.each(['First and more', ''])(
  'after a lost reply, the write-up can go on to %j',
  async (summary) => {
    const bench = await editorBench();
    const { id } = await bench.addMatch();
    const editor = await bench.open(id);
    editor.edit({ summary: 'First\u0007', country_one: 'eng' });
    bench.line.loseReplyTo = 'matches/add';
    await expect(editor.save()).rejects.toThrow('Failed to fetch');
    editor.edit({ summary });
    expect(await editor.save()).toBe('saved');
    expect(await bench.read(id)).toMatchObject({ summary, country_one: 'ENG' });
  },
);

test.each(['matches/add', 'getMatchStatements/1'])(
  'a new match is made once if the reply to %s is lost',
  async (call) => {
    const bench = await editorBench();
    const editor = await bench.open(0);
    editor.edit({ ...ANN_V_BEA, statements: [statement(-1, 'A  line ')] });
    bench.line.loseReplyTo = call;
    await expect(editor.save()).rejects.toThrow();
    expect(await Promise.all([editor.save(), editor.save()])).toEqual(['saved', 'saved']);
    expect(bench.store.matches.ofTournament(1)).toMatchObject([
      { draft: true, country_one: 'WAL' },
    ]);
    expect(bench.written(1)).toMatchObject([{ text: 'A line' }]);
    expect(bench.typing().keptKeys()).toEqual([]);
  },
);

test('a new match whose statements are refused is not saved, and keeps its typing', async () => {
  const bench = await editorBench();
  const editor = await bench.open(0);
  editor.edit({ ...ANN_V_BEA, statements: [{ ...statement(-1, 'Cited'), evidence: [99] }] });
  await expect(editor.save()).rejects.toThrow('cites a match that is not in the archive');
  expect(bench.store.matches.ofTournament(1)).toEqual([]);
  expect((await bench.open(0)).$state.get().form.statements).toMatchObject([{ text: 'Cited' }]);
  editor.edit({ statements: [statement(-1, 'Cited')] });
  await editor.save();
  expect(bench.store.matches.ofTournament(1)).toHaveLength(1);
});

test('what is typed during a save stays in the form', async () => {
  const bench = await editorBench();
  const editor = await bench.open((await bench.addMatch()).id);
  editor.edit({ summary: 'One' });
  bench.line.before = async (url) => url.endsWith('/add') && editor.edit({ summary: 'One two' });
  await editor.save();
  expect(editor.$state.get()).toMatchObject({
    base: { summary: 'One' },
    form: { summary: 'One two' },
    clashes: [],
  });
});

test('statements are reordered and removed, and keep their evidence', async () => {
  const bench = await editorBench();
  const { id } = await bench.addMatch();
  await bench.owner.saveStatements(id, [{ text: 'A', evidence: [id] }, { text: 'B' }]);
  const editor = await bench.open(id);
  const first = editor.$state.get().form.statements[0]!;
  editor.edit({ statements: [statement(-1, 'New'), first, statement(-2, ' ')] });
  await editor.save();
  expect(bench.written(id)).toMatchObject([{ text: 'New' }, first]);
});

test.each(['', '3-1 One'])(
  'a replacement keeps the text and has only the new pick %j',
  async (pick) => {
    const bench = await editorBench();
    const { id } = await bench.addMatch({
      summary: 'Text',
      predictionString: '3-1 One',
      seed_two: '2',
    });
    const editor = await bench.open(id);
    const { base, form } = editor.$state.get();
    editor.edit(choosePlayer(base, form, 'two', 'cat-three'));
    if (pick) editor.edit({ predictionString: pick });
    await editor.save();
    expect(await bench.read(id)).toMatchObject({
      summary: 'Text',
      predictionString: pick,
      seed_two: null,
      country_two: 'WAL',
    });
  },
);

test('a pick does not pass unseen to a pair that was changed elsewhere', async () => {
  const bench = await editorBench();
  const { id } = await bench.addMatch();
  const editor = await bench.open(id);
  editor.edit({ predictionString: '3-0 One' });
  await bench.owner.saveMatch({ id, id_name_two: 'cat-three' });
  expect([await editor.save(), await editor.save()]).toEqual(['clash', 'clash']);
});

async function benchWithFixture() {
  const bench = await editorBench();
  await bench.store.write(() =>
    saveMatch(bench.store, { ...ANN_V_BEA, seed_one: '1' }, { fromDraw: true }),
  );
  return bench;
}

test('the first words on a draw’s fixture are a draft until published, but a court is not', async () => {
  const bench = await benchWithFixture();
  const editor = await bench.open(1);
  editor.edit({ court: 'Glass' });
  await editor.save();
  expect(await bench.read(1)).toMatchObject({ court: 'Glass', draft: false });
  editor.edit({ summary: 'Half a thought' });
  await editor.save();
  expect(await bench.read(1)).toMatchObject({ summary: 'Half a thought', draft: true });
  editor.edit({ publication: { mode: 'now', at: '' } });
  await editor.save();
  expect(await bench.read(1)).toMatchObject({ summaryExists: 1, draft: false });
});

test('a new match between a pair that the draw made fills that fixture', async () => {
  const bench = await benchWithFixture();
  const editor = await bench.open(0);
  editor.edit({ ...ANN_V_BEA, id_name_one: 'bea-two', id_name_two: 'ann-one', summary: 'Mine' });
  expect(await editor.save()).toBe('saved');
  expect(bench.store.matches.all()).toMatchObject([
    { id: 1, id_name_one: 'ann-one', seed_one: '1', summary: 'Mine', draft: true },
  ]);
});

test('a new match asks before it replaces the write-up of a draw’s fixture', async () => {
  const bench = await benchWithFixture();
  await bench.owner.saveMatch({ id: 1, summary: 'Earlier' });
  const editor = await bench.open(0);
  editor.edit({ ...ANN_V_BEA, summary: 'Mine' });
  expect(await editor.save()).toBe('clash');
  expect(await bench.read(1)).toMatchObject({ summary: 'Earlier' });
});
