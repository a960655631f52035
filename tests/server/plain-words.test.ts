import { expect, test } from 'vitest';
import { CALLS, type CallName } from '../../src/api/calls.ts';
import { createClient } from '../../src/api/client.ts';
import type { ApiError } from '../../src/api/errors.ts';
import { TEST_OWNER_KEY } from '../support/owner-api.ts';
import { ANN_V_BEA, ANN_WINS, seededApp } from '../support/test-app.ts';

const GONE = 7654;

const JARGON = {
  'a field name': /\b[a-z]+_[a-z_]+\b|\b[a-z]+[A-Z][a-z]+|\b[a-z]+\.(\d+|(?!example)[a-z]{4,})\b/,
  'a query parameter': /\w=|\?\w|--[a-z]/,
  'a status code': /\b(40[0-9]|41[35]|429|50[234])\b/,
  'an id': new RegExp(
    `\\bids?\\b|${GONE}|\\b(match|statement|tournament|version|release) \\d`,
    'i',
  ),
  'a slug': /\b(ann-one|bea-two|cat-three|dan-four|no-body)\b/,
  'a programmer’s word':
    /; received|\b(IANA|API|null|undefined|NaN|boolean|string|Invalid input)\b|Error:/,
};

/** The calls as a screen makes them, giving all that it would show of a refusal. */
async function screen() {
  const api = await seededApp();
  await api.addMatch();
  const client = createClient({
    base: '',
    fetch: (url, init) =>
      api.app.request(url, {
        ...init,
        headers: { ...init.headers, authorization: `Bearer ${TEST_OWNER_KEY}` },
      }),
  });
  return (name: CallName, options: object): Promise<string[]> =>
    client(name, options).then(
      () => [],
      (error: ApiError) => [error, ...(error.problems ?? [])].map(({ message }) => message),
    );
}

const jargonIn = (messages: string[]) =>
  [...new Set(messages)].flatMap((message) =>
    Object.entries(JARGON)
      .filter(([, pattern]) => pattern.test(message))
      .map(([kind]) => `${kind} in: ${message}`),
  );

const HEADER = 'Tournament,Date,Round,Player 1,Player 2,Winner,Score,Draw\n';
const row = (cells: string) => `${HEADER}Test Open,${cells}\n`;
const statements = (...list: object[]) => ({ match_id: 1, statements: list });
const groups = (...players: string[]) => ({
  tourn_id: 1,
  draws: { women: { groups: [{ name: 'A', players }] } },
});

const REFUSALS: [CallName, input?: unknown, params?: object][] = [
  ['saveRanking', { draw: 'women', date: '2030-05-06', entries: [] }],
  [
    'saveRanking',
    { draw: 'women', date: '2030-05-06', entries: [{ id_name: 'ann-one', rank: 0 }] },
  ],
  ['saveRanking', { draw: 'men', date: '2030-05-06', entries: [{ id_name: 'ann-one', rank: 1 }] }],
  ['deleteRanking', undefined, { draw: 'women', date: '2030-05-06' }],
  ['saveMatch', {}],
  ['saveMatch', { tourn_id: 1 }],
  ['saveMatch', ANN_V_BEA],
  ['saveMatch', { id: GONE }],
  ['saveMatch', { id: 1, version: GONE }],
  ['saveMatch', { id: 1, tourn_id: GONE }],
  ['saveMatch', { id: 1, id_name_two: 'no-body' }],
  ['saveMatch', { id: 1, id_name_two: 'ann-one' }],
  ['saveMatch', { id: 1, id_name_two: 'dan-four' }],
  ['saveMatch', { id: 1, rndName: 'Round 4' }],
  ['saveMatch', { id: 1, result: { winner: 'cat-three' } }],
  ['saveMatch', { id: 1, result: { ...ANN_WINS, score: '13-9, 11-2, 11-2' } }],
  ['saveMatch', { id: 1, result: { ...ANN_WINS, minutes: 'ages' } }],
  ['saveMatch', { id: 1, result: ANN_WINS, schedule: 'postponed' }],
  ['saveMatch', { id: 1, sumary: 'Text' }],
  ['saveMatch', '{'],
  ['saveMatches', { matches: [{ id: 1 }, { id: GONE }] }],
  ['saveStatements', statements({})],
  ['saveStatements', statements({ id: GONE, text: 'Text' })],
  ['saveStatements', statements({ text: 'Text', evidence: [GONE] })],
  ['saveStatements', statements({ text: 'long '.repeat(2000) })],
  ['savePlayer', { name: 'Eve Five' }],
  ['savePlayer', { name: 'Eve Five', gender: 0, id_name: 'Eve Five!' }],
  ['mergePlayers', { keep: 'ann-one', remove: 'bea-two' }],
  ['mergePlayers', { keep: 'ann-one', remove: 'dan-four' }],
  ['mergePlayers', { keep: 'ann-one', remove: 'no-body' }],
  ['saveEarlierRecord', { id_name_one: 'ann-one', id_name_two: 'ann-one' }],
  ['saveTournament', { name: 'Other Open' }],
  ['saveTournament', { tourn_id: GONE }],
  ['saveTournament', { tourn_id: 1, time_zone: 'Nowhere' }],
  ['saveTournament', { tourn_id: 1, end_date: '2030-04-01' }],
  ['saveTournament', groups('ann-one', 'ann-one')],
  ['saveTournament', groups('no-body')],
  ['saveSite', { pinned_tourn_id: GONE }],
  ['savePlayerPicture', 'Not a picture', { id_name: 'ann-one' }],
  ['addCorrection', { match_id: GONE, text: 'Wrong' }],
  ['addCorrection', { match_id: 1, statement_id: GONE, text: 'Wrong' }],
  ['addCorrection', { match_id: 1, text: 'long '.repeat(4000) }],
  ['getUniqueLink', { urlAddress: '/nowhere' }],
  ['logIn', { password: 'wrong' }],
  ['logIn', {}],
  ['reviewPaste', { text: 'Ann One v Bea Two', tourn_id: GONE }],
  ['confirmPaste', { text: 'Eve Five v Fay Six' }],
  ['importFile', ''],
  ['importFile', 'Colour,Size\nRed,Large\n'],
  ['importFile', 'Player 1,Player 2\nAnn One,Bea Two\n'],
  ['importFile', row('soon,Final,Ann One,Cat Three,,,women')],
  ['importFile', row('2030-05-02,Sometime,Ann One,Cat Three,,,women')],
  ['importFile', row('2030-05-02,Final,Ann One,,,,women')],
  ['importFile', row('2030-05-02,Final,Ann One,Ann One,,,women')],
  ['importFile', row('2030-05-02,Final,Ann One,Cat Three,Bea Two,3-0,women')],
  ['importFile', row('2030-05-02,Final,Ann One,Cat Three,,,juniors')],
  ['importFile', row('2030-05-02,Final,Eve Five,Fay Six,,,')],
  ['importFile', row('2030-05-02,Final,Ann One,Dan Four,,,')],
  ['importFile', row('"2030-05-02,Final')],
  ['importFile', `${HEADER},,Final,Ann One,Cat Three,,,women\n`],
  ['importFile', `${HEADER}New Cup,,Final,Ann One,Cat Three,,,women\n`],
];

test('a refusal is shown in plain words', async () => {
  const shownFor = await screen();
  const shown: string[] = [];
  for (const [name, input, params] of REFUSALS) {
    const messages = await shownFor(name, { input, params });
    expect.soft(messages, `${name} of ${JSON.stringify(input)}`).not.toEqual([]);
    shown.push(...messages);
  }
  expect(jargonIn(shown)).toEqual([]);
});

test('so is that of every call, for a record that is gone or any one wrong input', async () => {
  const shownFor = await screen();
  const shown: string[] = [];
  for (const name of Object.keys(CALLS) as CallName[]) {
    const schema: any = CALLS[name];
    const places = [...CALLS[name].path.matchAll(/:(\w+)/g)].map(([, place]) => [place, GONE]);
    const params = Object.fromEntries(places);
    const file = schema.fileBytes && row('2030-05-02,Final,Ann One,Bea Two,,,women');
    if (places.length > 0) shown.push(...(await shownFor(name, { params, input: file })));
    for (const key of Object.keys(schema.params?.shape ?? {})) {
      shown.push(...(await shownFor(name, { params: { ...params, [key]: '?' }, input: file })));
    }
    for (const key of Object.keys(schema.input?.shape ?? {})) {
      for (const wrong of ['', '?', 'x'.repeat(600), -1, GONE, [{}]]) {
        shown.push(...(await shownFor(name, { params, input: { [key]: wrong } })));
      }
    }
  }
  expect(new Set(shown).size).toBeGreaterThan(80);
  expect(jargonIn(shown)).toEqual([]);
});

test.each([
  [{ rank_one: 0 }, 'Player one’s rank must be at least 1.'],
  [{ rndName: ' ' }, 'The round is missing. Fill it in.'],
  [
    { country_two: 'Wales' },
    'Player two’s country must be a three-letter sporting code such as EGY or WAL.',
  ],
  [{ result: { ...ANN_WINS, minutes: 'ages' } }, 'The number of minutes must be a whole number.'],
])('%j names its input as the screen does', async (fields, message) => {
  const shownFor = await screen();
  expect(await shownFor('saveMatch', { input: { id: 1, ...fields } })).toEqual([message]);
});

test('a program is still told the input and the record', async () => {
  const { owner } = await seededApp();
  expect((await owner.saveMatch({ ...ANN_V_BEA, tourn_id: GONE })).body.error).toEqual({
    code: 'bad_input',
    field: 'tourn_id',
    message: `No tournament has the id ${GONE}. Add the tournament first.`,
    plain: 'That tournament is no longer there. Reload the page to see what is.',
  });
});

test('a proxy’s own failure is shown without its status', async () => {
  const client = createClient({ base: '', fetch: () => new Response('Bad', { status: 502 }) });
  await expect(client('getSite')).rejects.toThrow(/^The server could not be reached\. \D+$/);
});
