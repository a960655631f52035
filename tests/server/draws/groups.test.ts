import { expect, test } from 'vitest';
import { EIGHT_WOMEN } from '../../support/placeholder-names.ts';
import { SERVICE, testApp } from '../../support/test-app.ts';

const IDS = [...EIGHT_WOMEN, 'Ida Nine'].map((name) => name.toLowerCase().replace(' ', '-'));
const idOf = (first: string) => IDS.find((id) => id.startsWith(first))!;
const groupsOf = (...groups: string[]) =>
  groups.map((names, index) => ({ name: 'AB'[index], players: names.split(' ').map(idOf) }));
const USUAL = ['ann dee, bea cat', 'ann cat, bea dee', 'ann bea, cat dee'];

async function boxLeague() {
  const api = testApp();
  const { owner, visitor } = api;
  for (const name of [...EIGHT_WOMEN, 'Ida Nine']) await owner.savePlayer({ name, gender: 0 });
  const setGroups = (...groups: string[]) =>
    owner.saveTournament({
      ...{ tourn_id: 1, name: 'Box Finals', end_date: '2030-05-05', tFormat: '508' },
      draws: { women: { groups: groupsOf(...groups) } },
    });
  await setGroups('ann bea cat dee', 'eve fay gia hen');
  const matches = (): Promise<any[]> => visitor.read(`${SERVICE}/getMatches/1`);
  const pairOf = (match: any) =>
    [match.id_name_one, match.id_name_two]
      .map((id) => id.slice(0, 3))
      .sort()
      .join(' ');
  const pairs = async (round: string) =>
    (await matches())
      .filter(({ rndName }) => rndName === round)
      .map(pairOf)
      .sort();
  const find = async (pair: string) =>
    (await matches()).findLast((match) => pairOf(match) === pair);
  return {
    ...api,
    setGroups,
    matches,
    pairs,
    find,
    make: () => owner.post('/api/draws/1/women/fixtures'),
    roundsOfA: () =>
      Promise.all(
        [1, 2, 3].map(async (n) =>
          (await pairs(`Round ${n}`)).filter((pair) => pair < 'e').join(', '),
        ),
      ),
    async beat(winner: string, loser: string, score = '11-5, 11-5') {
      const { id } = await find([winner, loser].sort().join(' '));
      const { status } = await owner.saveMatch({ id, result: { winner: idOf(winner), score } });
      expect(status).toBe(200);
    },
  };
}

/** Each player beats those listed after her. */
async function playGroups({ beat }: Awaited<ReturnType<typeof boxLeague>>) {
  for (const order of ['ann bea cat dee', 'eve fay gia hen'].map((names) => names.split(' '))) {
    for (const [index, winner] of order.entries()) {
      for (const loser of order.slice(index + 1)) await beat(winner, loser);
    }
  }
}

test('fixtures are made only when asked for, and asking again changes nothing', async () => {
  const api = await boxLeague();
  expect(await api.matches()).toEqual([]);
  expect((await api.visitor.post('/api/draws/1/women/fixtures')).status).toBe(401);
  expect((await api.make()).body).toEqual({ added: 12, removed: 0, strays: [] });
  expect(await api.roundsOfA()).toEqual(USUAL);
  const before = await api.matches();
  expect((await api.make()).body.added).toBe(0);
  expect(await api.matches()).toEqual(before);
});

test('groups that are not two of four are refused by name', async () => {
  const api = await boxLeague();
  await api.setGroups('ann bea cat dee', 'eve fay gia');
  expect((await api.make()).body.error.message).toBe(
    'The women’s Group B has three players. Give it four first.',
  );
  expect((await api.owner.post('/api/draws/1/men/fixtures')).body.error.message).toContain(
    'no groups',
  );
  expect(await api.matches()).toEqual([]);
});

test('the fixtures fit around a match that was entered first', async () => {
  const api = await boxLeague();
  await api.addMatch({ rndName: 'Round 1', draft: true });
  expect((await api.make()).body.added).toBe(11);
  expect((await api.roundsOfA())[0]).toBe(USUAL[2]);
  expect((await api.roundsOfA()).sort()).toEqual(USUAL.toSorted());
});

test('a pair added in another round moves there, and the rounds swap', async () => {
  const api = await boxLeague();
  await api.make();
  const { id } = await api.find('ann bea');
  const { body } = await api.owner.saveMatch({
    ...{ tourn_id: 1, rndName: 'Round 1', id_name_one: 'bea-two', id_name_two: 'ann-one' },
    court: 'Glass',
  });
  expect(body).toMatchObject({ id, court: 'Glass' });
  expect(await api.roundsOfA()).toEqual(USUAL.toReversed());
});

test('a file’s order of play rearranges the rounds, and undo puts them back', async () => {
  const api = await boxLeague();
  await api.make();
  const csv = `tournament,draw,round,date,player1,player2
Box Finals,women,Round 1,2030-05-01,Ann One,Cat Three
Box Finals,women,Round 1,2030-05-01,Dee Four,Bea Two`;
  const { body } = await api.owner.post('/api/import', csv);
  expect(body).toMatchObject({ added: 0, updated: 2 });
  expect(await api.roundsOfA()).toEqual([USUAL[1], USUAL[0], USUAL[2]]);
  await api.owner.post(`/api/imports/${body.import_id}/undo`);
  expect(await api.roundsOfA()).toEqual(USUAL);
});

test('a pasted order of play rearranges the rounds, and doubles no pair when pasted again', async () => {
  const api = await boxLeague();
  await api.make();
  const text =
    "Women's Round 1, 1 May\n18:00 Ann One v Bea Two\nWomen's Round 2\nDee Four v Ann One";
  for (let tries = 0; tries < 2; tries++) {
    expect((await api.owner.post('/api/paste/confirm', { text, tourn_id: 1 })).status).toBe(200);
    expect(await api.roundsOfA()).toEqual([USUAL[2], USUAL[0], USUAL[1]]);
  }
  expect((await api.find('ann bea')).date_time).toBe('2030-05-01 18:00:00');
});

test('a semi-final that the owner gives to a reserve stays hers', async () => {
  const api = await boxLeague();
  await api.make();
  await playGroups(api);
  await api.owner.saveMatch({ id: (await api.find('bea eve')).id, id_name_two: 'cat-three' });
  expect(await api.pairs('Semi Final')).toEqual(['ann fay', 'cat eve']);
  await api.beat('cat', 'eve');
  await api.beat('ann', 'fay');
  expect(await api.pairs('Final')).toEqual(['ann cat']);
});

test('a reserve takes over the fixtures of the player she replaces, with their courts', async () => {
  const api = await boxLeague();
  await api.make();
  await api.owner.saveMatch({ id: (await api.find('ann dee')).id, court: 'Glass' });
  await api.owner.saveMatch({ id: (await api.find('bea dee')).id, summary: 'A preview.' });
  await api.setGroups('ann bea cat ida', 'eve fay gia hen');
  const { body } = await api.make();
  expect(body).toMatchObject({ added: 3, removed: 0, strays: [{ summary: 'A preview.' }] });
  expect(await api.find('ann ida')).toMatchObject({ court: 'Glass', rndName: 'Round 1' });
});

test('finished tables make the semi-finals and then the final, and a correction moves them', async () => {
  const api = await boxLeague();
  await api.make();
  await playGroups(api);
  expect(await api.pairs('Semi Final')).toEqual(['ann fay', 'bea eve']);
  await api.beat('cat', 'bea');
  expect(await api.pairs('Semi Final')).toEqual(['ann fay', 'cat eve']);
  await api.beat('bea', 'cat');
  expect(await api.pairs('Semi Final')).toEqual(['ann fay', 'bea eve']);
  await api.beat('fay', 'ann');
  await api.beat('bea', 'eve');
  expect(await api.pairs('Final')).toEqual(['bea fay']);
});

test('clearing a group result takes back the untouched semi-finals', async () => {
  const api = await boxLeague();
  await api.make();
  await playGroups(api);
  await api.owner.saveMatch({ id: (await api.find('cat dee')).id, result: null });
  expect(await api.pairs('Semi Final')).toEqual([]);
});

test('a correction loses no write-up of a semi-final, and the owner is asked', async () => {
  const api = await boxLeague();
  await api.make();
  await playGroups(api);
  const { id } = await api.find('bea eve');
  await api.owner.saveMatch({ id, summary: 'A preview.' });
  await api.beat('cat', 'bea');
  expect(await api.owner.read('/api/draw-conflicts')).toMatchObject([
    { match: { id, summary: 'A preview.' } },
  ]);
  await api.owner.post(`/api/draw-conflicts/${id}`, { way: 'trash' });
  expect(await api.pairs('Semi Final')).toEqual(['ann fay', 'cat eve']);
});

test('groups played without the action make no semi-finals', async () => {
  const api = await boxLeague();
  for (const { players } of groupsOf('ann bea cat dee', 'eve fay gia hen')) {
    for (const [index, winner] of players.entries()) {
      for (const loser of players.slice(index + 1)) {
        const result = { winner, score: '11-5, 11-5' };
        await api.addMatch({ rndName: 'Round 1', id_name_one: winner, id_name_two: loser, result });
      }
    }
  }
  expect(await api.pairs('Semi Final')).toEqual([]);
});
