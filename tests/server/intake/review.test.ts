import { describe, expect, test } from 'vitest';
import { pasteReview } from '../../../src/api/records/paste.ts';
import { seededApp } from '../../support/test-app.ts';

async function desk() {
  const api = await seededApp();
  const review = async (text: string, more = {}) =>
    pasteReview.parse((await api.owner.post('/api/paste/review', { text, ...more })).body);
  const confirm = (text: string, more = {}) =>
    api.owner.post('/api/paste/confirm', { text, ...more });
  const questions = async (text: string) => (await review(text)).doubts.map((d) => d.question);
  const fixing = async (text: string, fix: object, index = 0) => ({
    corrections: { [(await review(text)).matches[index]?.key ?? '']: fix },
  });
  return { ...api, review, confirm, questions, fixing };
}

describe('names', () => {
  test('a known name in another order is asked about, once', async () => {
    const { review, confirm, questions, store } = await desk();
    const text = 'Semi-finals\nOne Ann v Bea Two';
    const [doubt] = (await review(text)).doubts;
    expect(doubt?.question).toBe('Who is "One Ann"?');
    await confirm(text, { choices: { [doubt?.key ?? '']: 'player:ann-one' } });
    expect(store.players.get('ann-one')?.aliases).toEqual(['One Ann']);
    expect(await questions('Final\nOne Ann v Cat Three')).toEqual([]);
  });

  test.each([
    ['one known', 'Anne One v Bea Two\nAnn One v Cat Three', 1],
    ['both new', 'Nadia Six v Bea Two\nNadya Six v Cat Three', 2],
    ['one name within the other', 'Dana Six v Bea Two\nDan Six v Cat Three', 2],
    ['against each other', 'Ann One v Anna One', 1],
  ])('two sisters in one draw are two people: %s', async (_, lines, added) => {
    const { confirm, review, store } = await desk();
    const text = `Women's Semi-finals\n${lines}`;
    expect(await review(text)).toMatchObject({ doubts: [], problems: [] });
    await confirm(text);
    expect(store.players.all()).toHaveLength(4 + added);
  });

  test('a sister who appears in another round is pointed out, as she may be a slip', async () => {
    const { review } = await desk();
    const { doubts, problems } = await review(
      'Semi-finals\nAnn One bt Bea Two\nFinal\nAnne One v Cat Three',
    );
    expect([doubts, problems]).toEqual([
      [],
      [{ line: 4, message: 'Anne One is taken as a new player, as the text also names Ann One.' }],
    ]);
  });

  test("a known man under a women's heading is a doubt", async () => {
    const { review, confirm, store } = await desk();
    const text = "Women's Final\nDan Four v Ed Five";
    const [doubt] = (await review(text)).doubts;
    expect(doubt?.question).toContain("Dan Four is known in the men's draw");
    await confirm(text, { choices: { [doubt?.key ?? '']: 'men' } });
    expect(store.matches.ofTournament(1)).toMatchObject([{ draw: 'men', id_name_one: 'dan-four' }]);
  });

  test('a name matched by hand is kept as an alias, and holds for the other lines', async () => {
    const { confirm, review, fixing, store } = await desk();
    const text = 'Semi-finals\nNan Married bt Bea Two\nFinal\nNan Married v Cat Three';
    const matched = await fixing(text, { player_one: { id_name: 'ann-one' } }, 1);
    await review(text, matched);
    expect(store.players.get('ann-one')?.aliases).toEqual([]);
    await confirm(text, matched);
    expect(store.players.get('ann-one')?.aliases).toEqual(['Nan Married']);
    expect(store.matches.ofPlayer('ann-one')).toHaveLength(2);
  });

  test("another player's name, or initials that two share, never becomes an alias", async () => {
    const { confirm, fixing, store, owner } = await desk();
    await owner.savePlayer({ name: 'Amy One', gender: 0 });
    const text = 'Final\nA. One v Bea Two';
    const players = { player_one: { id_name: 'ann-one' }, player_two: { id_name: 'cat-three' } };
    expect((await confirm(text, await fixing(text, players))).body.fixtures).toBe(1);
    expect(store.players.all().flatMap(({ aliases }) => aliases)).toEqual([]);
  });
});

describe('corrections', () => {
  const RESULT = 'Semi-finals, 5 May\nAnn One bt Bea Two 11-1, 11-2, 11-3';

  test('every cell can be corrected', async () => {
    const { confirm, fixing, store } = await desk();
    const fix = {
      ...{ date: '2030-05-06', time: '19:30', round: 'Final', draw: 'women', court: 'Glass' },
      player_one: { seed: '1' },
      player_two: { name: 'Cat Three', seed: 'wc' },
      ...{ winner: 1, score: '4/11 2/5', status: 'retired' },
    };
    await confirm(RESULT, await fixing(RESULT, fix));
    expect(store.matches.ofTournament(1)).toMatchObject([
      {
        ...{ date_time: '2030-05-06 19:30:00', rndName: 'Final', court: 'Glass' },
        ...{ seed_one: '1', seed_two: 'WC' },
        result: { winner: 'cat-three', score: '4-11, 2-5', status: 'retired' },
      },
    ]);
  });

  test('a correction follows a line that moves, and lapses with one that is edited', async () => {
    const { review, fixing } = await desk();
    const fix = await fixing(RESULT, { winner: 1 });
    const winners = async (text: string) =>
      (await review(text, fix)).matches.map(({ result }) => result?.winner);
    expect(await winners(RESULT.replace('\n', '\nCat Three bt Dee Five\n'))).toEqual([0, 1]);
    expect(await winners(RESULT.replace('Bea Two', 'Cat Three'))).toEqual([0]);
  });

  test('removing one of two like lines does not hand its correction to the other', async () => {
    const { review, fixing } = await desk();
    const final = 'Final\nAnn One v Bea Two';
    const fix = await fixing(`Semi-finals\nAnn One v Bea Two\n${final}`, { leave_out: true });
    expect((await review(final, fix)).matches).toHaveLength(1);
  });

  test('a line left out saves nothing, not even its players', async () => {
    const { confirm, fixing, store } = await desk();
    const text = `${RESULT}\nCat Three bt Dee Five`;
    const { body } = await confirm(text, await fixing(text, { leave_out: true }, 1));
    expect([body.results, body.skipped, store.players.get('dee-five')]).toEqual([1, 1, undefined]);
  });

  test('a cell that cannot be read is refused by its line', async () => {
    const { confirm, fixing } = await desk();
    const { status, body } = await confirm(RESULT, await fixing(RESULT, { score: 'easily' }));
    expect(status).toBe(400);
    expect(JSON.stringify(body)).toContain('is no score');
  });

  test("the review's day moves the fixtures and leaves dated results alone", async () => {
    const { review } = await desk();
    const days = async (text: string, date_overrides?: boolean) =>
      (await review(text, { date: '2030-05-07', date_overrides })).matches.map(({ date }) => date);
    const text = `${RESULT}\nFinal, 6 May\nAnn One v Cat Three`;
    expect(await days(text, true)).toEqual(['2030-05-05', '2030-05-07']);
    expect(await days(RESULT, true)).toEqual(['2030-05-07']);
    expect(await days(text)).toEqual(['2030-05-05', '2030-05-06']);
  });
});

test.each([
  ['Final, 7 May\n18:00', 'scheduled'],
  ['Final, 6 May\n20:00', 'scheduled'],
  ['Final, 6 May\n18:00', 'postponed'],
])('a match postponed from 6 May at 18:00 and pasted under %j is %s', async (when, schedule) => {
  const { addMatch, confirm, store } = await desk();
  const { id } = await addMatch({ date_time: '2030-05-06 18:00', schedule: 'postponed' });
  await confirm(`${when} Ann One v Bea Two`);
  expect(store.matches.get(id)?.schedule).toBe(schedule);
});

test.each(['Postponed', '(postponed)', 'live on SquashTV'])(
  '"%s" after a name is no part of a new player',
  async (remark) => {
    const { confirm, store } = await desk();
    await confirm(`Final, 6 May\n18:00 Ann One v Bea Two ${remark}`);
    expect(store.players.all()).toHaveLength(4);
  },
);
