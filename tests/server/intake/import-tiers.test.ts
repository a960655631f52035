import { expect, test } from 'vitest';
import { undoImport } from '../../../src/server/history/undo.ts';
import { exportBytes } from '../../../src/server/intake/export/export-bytes.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { saveTournament } from '../../../src/server/tournaments/save.ts';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const WOMEN = result();
const SEMI = result({ round: 'Semi Final', date: '2024-03-08', loser: 'Cat Three' });
const MEN = result({ winner: 'Dan Four', loser: 'Ed Five' }).replace('women', 'men');

function archive() {
  const { store, load } = emptyArchive();
  const event = () => store.tournaments.all()[0]!;
  return { store, load, event, tiers: () => [event().tier, event().draw_tiers] };
}

test('results bring their tier, prize money and venue, which an empty cell leaves alone', () => {
  const { store, load, event } = archive();
  const header = `${RESULTS},Tier,Prize fund (USD),Venue`;
  const billing = { tier: 'World Tour Gold', prize_money: '$100,000', venue: 'Quay Hall' };
  load(header, `${WOMEN},World Tour Gold,"$100,000",Quay Hall`);
  load(header, `${SEMI},,N/A,`);
  expect(event()).toMatchObject(billing);
  expect(store.matches.ofTournament(1).map(({ court }) => court)).toEqual([null, null]);
});

test('draws of different tiers keep them, from one file or two, until they agree', () => {
  const [header, men, women] = [`${RESULTS},tier`, `${MEN},Gold`, `${WOMEN},Bronze`];
  const together = archive();
  together.load(header, women, men);
  expect(together.tiers()).toEqual(['Gold', { women: 'Bronze' }]);

  const { store, load, tiers } = archive();
  load(header, men);
  expect(tiers()).toEqual(['Gold', undefined]);
  for (const row of [women, men, women]) load(header, row);
  expect(tiers()).toEqual(['Gold', { women: 'Bronze' }]);
  const { import_id } = importFile(store, csv(header, `${WOMEN},Gold`), { name: 'tiers.csv' });
  expect(tiers()).toEqual(['Gold', undefined]);
  undoImport(store, import_id!);
  expect(tiers()).toEqual(['Gold', { women: 'Bronze' }]);
});

test('a corrected file replaces the tier of the only draw, and keeps the owner’s level', () => {
  const { store, load, tiers, event } = archive();
  load(`${RESULTS},tier`, `${WOMEN},Glod`);
  store.transaction(() => saveTournament(store, { tourn_id: 1, level: 'Silver' }));
  load(`${RESULTS},tier`, `${WOMEN},Gold`);
  expect([...tiers(), event().level]).toEqual(['Gold', undefined, 'Silver']);
});

test.each([
  ["tier,Women's tier", ['Gold,Bronze']],
  ['mens_tier,womens_tier', ['Gold,Bronze']],
  ['Gender,Level', ['M,Gold', 'W,Bronze']],
  ['Gender,Category', ['M,Gold', 'W,Bronze']],
])('a list of tournaments gives each draw its tier under %s', (header, rows) => {
  const { load, tiers } = archive();
  load(`tournament,end_date,${header}`, ...rows.map((row) => `Quay Open,2024-03-09,${row}`));
  expect(tiers()).toEqual(['Gold', { women: 'Bronze' }]);
});

test('a Level column of something else is left unused', () => {
  const { load, tiers } = archive();
  expect(load(`${RESULTS},Level`, `${WOMEN},Club 2`).unused_columns).toEqual(['Level']);
  expect(tiers()).toEqual([undefined, undefined]);
});

test.each([
  ['Venue', 'Quay Hall', 'Quay Hall', { court: 'Quay Hall' }],
  ['Venue,City', 'Quay Hall,Hull', 'Quay Hall,Hull', { court: 'Quay Hall', city: 'Hull' }],
  ['Venue,Country', 'Hull,ENG', 'Hull,ENG', { city: 'Hull' }],
  ['Venue,Court', 'Quay Hall,1', 'Quay Hall,2', { court: '1', venue: 'Quay Hall' }],
  ['Venue,Tier', 'Glass Court,Gold', 'Glass Court,Gold', { court: 'Glass Court' }],
  ['Venue,Tier', 'Quay Hall,Gold', 'Quay Club,Gold', { court: 'Quay Hall' }],
  ['Venue,Country,Tier', 'Cairo,EGY,Gold', 'Cairo,EGY,Gold', { city: 'Cairo' }],
  ['Venue,Country,Tier', 'Quay Hall,EGY,Gold', 'Quay Hall,EGY,Gold', { venue: 'Quay Hall' }],
  ['Venue,Tournament venue', 'East,Quay Hall', 'East,', { court: 'East', venue: 'Quay Hall' }],
])('under %s, %s and then %s give %o', (header, first, second, expected) => {
  const { store, load, event } = archive();
  load(`${RESULTS},${header}`, `${WOMEN},${first}`, `${SEMI},${second}`);
  const { court } = store.matches.ofTournament(1).find(({ rndName }) => rndName === 'Final')!;
  const { city, venue } = event();
  expect({ court, city, venue }).toEqual({ court: null, city: null, ...expected });
});

test('a listed tournament has a venue beside its city', () => {
  const { load, event } = archive();
  load('tournament,end_date,city,venue', 'Quay Open,2024-03-09,Hull,Quay Hall');
  expect(event()).toMatchObject({ city: 'Hull', venue: 'Quay Hall' });
});

test.each(['csv', 'json'] as const)('the %s export carries the level and each tier', (format) => {
  const { store, load } = archive();
  const billing = { tier: 'Major', level: 'Platinum', draw_tiers: { women: 'Gold' } };
  load(RESULTS, WOMEN);
  store.transaction(() => saveTournament(store, { tourn_id: 1, ...billing }));
  const copy = archive();
  importFile(copy.store, exportBytes(store, format));
  expect(copy.event()).toMatchObject(billing);
});

test('a tier that tells no level is kept and reported once, by the file that states it', () => {
  const { load, event } = archive();
  const reported = [{ line: 2, message: expect.stringContaining('"Platnum" of "Quay Open 2024"') }];
  expect(load(`${RESULTS},tier`, `${WOMEN},Platnum`, `${SEMI},Platnum`).problems).toEqual(reported);
  expect(event().tier).toBe('Platnum');
  expect(load(RESULTS, WOMEN).problems).toEqual([]);
  const listed = (tier: string) =>
    load('tournament,end_date,tier', `Quay Open 2024,2024-03-09,${tier}`);
  expect(listed('Platnum').problems).toEqual(reported);
  expect(listed('Platinum').problems).toEqual([]);
});
