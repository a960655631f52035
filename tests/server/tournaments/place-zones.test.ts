import { expect, test } from 'vitest';
import { placeZones } from '../../../src/server/tournaments/place-zones.ts';
import { toSite } from '../../../src/views/site.ts';
import { testApp } from '../../support/test-app.ts';

const zonesOf = (city: string | null, country: string | null) =>
  placeZones({ city, country, start_date: '2030-05-01', end_date: '2030-05-07' });

test.each([
  ['El Gouna', 'EGY', 'Africa/Cairo'],
  ['Birmingham', 'England', 'Europe/London'],
  ['Birmingham', 'USA', 'America/Chicago'],
  [null, 'Germany', 'Europe/Berlin'],
  ['Seremban', 'MAS', 'Asia/Kuala_Lumpur'],
  ['san francisco', 'United States', 'America/Los_Angeles'],
  ['Washington DC', 'USA', 'America/New_York'],
  ['Washington, D.C.', 'USA', 'America/New_York'],
  ['New York City', 'USA', 'America/New_York'],
  ['St Louis', 'USA', 'America/Chicago'],
  ['Portland, Maine', 'USA', 'America/New_York'],
  ['Greenwich, CT', 'USA', 'America/New_York'],
  ['Montreal', 'CAN', 'America/Montreal'],
  ['Perth', 'AUS', 'Australia/Perth'],
  ['Chicago', null, 'America/Chicago'],
])('%s, %s is on the clock of %s', (city, country, zone) => {
  expect(zonesOf(city, country)).toEqual([zone]);
});

test('a place in doubt has its country’s clocks, or none', () => {
  for (const city of ['Portland', 'Springfield', 'Nowhere', null])
    expect(zonesOf(city, 'USA').length, String(city)).toBeGreaterThan(4);
  expect([zonesOf('Birmingham', null), zonesOf(null, 'Nowhere')]).toEqual([[], []]);
});

test('an inferred zone follows a corrected place, and the owner’s own choice does not', async () => {
  const { owner, visitor } = testApp();
  async function zoneAfter(fields: object) {
    await owner.saveTournament({ tourn_id: 1, ...fields });
    return toSite(await visitor.read('/api/snapshot')).archive.tournaments.get(1)!.timeZone;
  }
  const open = { name: 'Test Open', end_date: '2030-05-07', city: 'Boston', country: 'USA' };
  expect(await zoneAfter(open)).toBe('America/New_York');
  expect(await zoneAfter({ city: 'Houston' })).toBe('America/Chicago');
  expect(await zoneAfter({ city: 'Nowhere' })).toBeNull();
  await zoneAfter({ time_zone: 'America/Denver' });
  expect(await zoneAfter({ city: 'Boston' })).toBe('America/Denver');
  expect(await zoneAfter({ time_zone: null })).toBe('America/New_York');
});

test('an imported tournament has its place’s zone, which sets a time given in UTC', async () => {
  const { owner, store } = testApp();
  const csv = `tournament,city,country,round,draw,date,winner,loser
Test Open,Cairo,EGY,Final,women,2030-04-30T16:00:00Z,Ann One,Bea Two`;
  expect((await owner.post('/api/import', csv)).body.error).toBeUndefined();
  expect(store.tournaments.get(1)).toMatchObject({
    time_zone: null,
    place_zones: ['Africa/Cairo'],
  });
  expect(store.matches.get(1)!.date_time).toBe('2030-04-30 19:00:00');
});
