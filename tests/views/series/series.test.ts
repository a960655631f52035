import { expect, test, vi } from 'vitest';
import { toTournament } from '../../../src/api/to-model.ts';
import { resolveAddress } from '../../../src/site/link-lookup.ts';
import { settle, Watcher } from '../../../src/squash/reactive/graph.ts';
import { lastFinal, seriesOf } from '../../../src/squash/tour/series/index.ts';
import { LINK_LOOKUP } from '../../../src/views/host/link-lookups.ts';
import { seriesView } from '../../../src/views/series/series.ts';
import type { Site } from '../../../src/views/site.ts';
import { matchListView } from '../../../src/views/tournaments/match-list.ts';
import { fixture, siteOf, tournament, win } from '../../support/archive.ts';

const edition = (id: number, more: object = {}) =>
  tournament(id, { name: `Sponsor${id} Harbour Open ${2020 + id}`, city: 'Hull', ...more });
const final = (tourn_id: number, winner: string, loser: string, more: object = {}) =>
  win('Final', winner, loser, { tourn_id, ...more });
const holders = (site: Site, id: number) =>
  matchListView(site, id)?.billing.details.flatMap(({ label, text }) =>
    label.endsWith('holder') ? `${label}: ${text}` : [],
  );
const nameIn = (site: Site, id: string) => site.archive.players.get(id)?.name;

test('the roll has each edition, and hides a fresh final and the title that it adds', () => {
  const site = siteOf([final(1, 'ann', 'bea'), final(3, 'ann', 'cat')], {
    tournaments: [1, 2, 3].map((id) => edition(id)),
    venue_days: { 3: '2023-06-11' },
  });
  const { span, roll, hasSwitch } = seriesView(site, 'harbour-open')!;
  const [shown, hidden] = [roll.shown, roll.hidden].map(({ editions }) =>
    editions.map(({ year, finals, note }) => [year, finals[0]?.champion.url ?? note]),
  );
  expect([span, hasSwitch]).toEqual(['This archive has three editions, from 2021 to 2023.', true]);
  expect(shown).toEqual([
    ['2023', '/players/ann'],
    ['2022', 'The archive has no result for the final.'],
    ['2021', '/players/ann'],
  ]);
  expect(hidden).toEqual([['2023', 'No champion to name yet.'], ...shown!.slice(1)]);
  expect(roll.shown.leaders).toMatchObject([{ titles: [{ year: '2021' }, { year: '2023' }] }]);
  expect(roll.hidden.leaders).toEqual([]);
});

test('the holder won the last edition of a draw that this one has, unless one is typed', () => {
  const site = siteOf(
    [
      ...[final(1, 'ann', 'bea'), final(1, 'dan', 'eli', { draw: 'men' })],
      ...[final(2, 'bea', 'ann'), fixture('Final', 'ann', 'cat', { tourn_id: 3 })],
    ],
    { tournaments: [edition(1), edition(2), edition(3, { holders: { women: 'Cat Three' } })] },
  );
  expect([1, 2, 3].map((id) => holders(site, id))).toEqual([
    [],
    [`Women’s holder: ${nameIn(site, 'ann')}`],
    ['Women’s holder: Cat Three'],
  ]);
});

test('nobody is called the holder across a missing edition, a missing final or a fresh one', () => {
  const holderOfLast = (tournaments: ReturnType<typeof edition>[], venue_days = {}) =>
    holders(
      siteOf([final(1, 'ann', 'bea')], { tournaments, venue_days }),
      tournaments.at(-1)!.tourn_id,
    );
  expect(holderOfLast([edition(1), edition(2)])).toHaveLength(1);
  expect(holderOfLast([edition(1), edition(3)])).toEqual([]);
  expect(holderOfLast([edition(1), edition(2), edition(3)])).toEqual([]);
  expect(holderOfLast([edition(1), edition(2)], { 1: '2021-06-11' })).toEqual([]);
});

test('a new tournament redoes its own series’ page, and no reader of a name or a holder', () => {
  const site = siteOf([final(1, 'ann', 'bea')], { tournaments: [edition(1), edition(2)] });
  const { archive } = site;
  const [preview, roll] = [vi.fn(), vi.fn()];
  const read = () => [seriesOf(archive, 2).name, lastFinal(archive, 2, 'women')?.id];
  expect(new Watcher(preview).run(read)).toEqual(['Harbour Open', 1]);
  new Watcher(roll).run(() => seriesView(site, 'harbour-open'));
  const callsAfter = (added: ReturnType<typeof edition>) => {
    archive.update({ players: [], matches: [], tournaments: [toTournament(added)] });
    settle();
    return [preview, roll].map(({ mock }) => mock.calls.length);
  };
  expect(callsAfter(tournament(4))).toEqual([0, 0]);
  expect(callsAfter(edition(3))).toEqual([0, 1]);
});

test('the address that a series had under its first sponsor still leads to it', async () => {
  const site = siteOf([], { tournaments: [edition(1), edition(2)] });
  const load = async (file: string) => LINK_LOOKUP.view(site, LINK_LOOKUP.paramsOf(file)) ?? {};
  expect(await resolveAddress('/series/sponsor1-harbour-open/', load)).toBe('/series/harbour-open');
  expect(await resolveAddress('/series/constructor', load)).toBe('/');
});
