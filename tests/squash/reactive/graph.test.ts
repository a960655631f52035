import { expect, test, vi } from 'vitest';
import { derive } from '../../../src/squash/reactive/derive.ts';
import { settle, Watcher } from '../../../src/squash/reactive/graph.ts';
import { advanceSite, toSite, type Site } from '../../../src/views/site.ts';
import { player, snapshotOf, tournament, win } from '../../support/archive.ts';

const FINAL = { ...win('Final', 'ann', 'bea'), id: 1 };
const SNAPSHOT = snapshotOf([FINAL]);
const NOTHING = { ...SNAPSHOT, since: 1, players: [], tournaments: [], matches: [] };
const withFinal = (change: object) => ({ matches: snapshotOf([{ ...FINAL, ...change }]).matches });
const REVERSED = withFinal(win('Final', 'bea', 'ann'));

function isToldOf(read: (site: Site) => unknown, change: object) {
  const site = toSite(SNAPSHOT);
  const told = vi.fn();
  new Watcher(told).run(() => read(site));
  advanceSite(site, { ...NOTHING, ...change });
  settle();
  return told.mock.calls.length > 0;
}

test.each<[string, (site: Site) => unknown, object]>([
  [
    'a player',
    ({ archive }) => archive.players.get('ann'),
    { players: [player('ann', { name: 'A' })] },
  ],
  ['a missing player', ({ archive }) => archive.players.has('cat'), { players: [player('cat')] }],
  ['every player', ({ archive }) => [...archive.players], { players: [player('cat')] }],
  [
    'a venue',
    ({ archive }) => archive.tournaments.get(1)?.venue,
    { tournaments: [tournament(1, { venue: 'Hall' })] },
  ],
  ['a career', ({ archive }) => archive.careerOf('ann'), REVERSED],
  ['a draw', ({ archive }) => archive.matchesIn(1), REVERSED],
  [
    'a copied match',
    ({ archive }) => ({ ...archive.matches.get(1) }),
    withFinal({ summary: 'New' }),
  ],
  [
    'the rankings',
    ({ archive }) => archive.rankings,
    { rankings: [{ draw: 'women', date: '2021-01-01', entries: [] }] },
  ],
  ['a setting', ({ settings }) => settings.about, { site: { ...SNAPSHOT.site, about: 'New' } }],
  ['a venue’s day', ({ venueDays }) => 9 in venueDays, { venue_days: { 9: '2021-01-01' } }],
  ['the revision', ({ revision }) => revision, { revision: 99 }],
])('whoever reads %s is told when it changes, and not otherwise', (_name, read, change) => {
  expect([isToldOf(read, change), isToldOf(read, {})]).toEqual([true, false]);
});

test('a write-up spares the readers of a career, and a setting those of another', () => {
  const about = { site: { ...SNAPSHOT.site, about: 'New' } };
  expect(isToldOf(({ archive }) => archive.careerOf('ann'), withFinal({ summary: 'New' }))).toBe(
    false,
  );
  expect(isToldOf(({ settings }) => settings.name, about)).toBe(false);
});

test('a derived value that comes out the same spares its readers', () => {
  const count = derive(({ archive }: Site) => ({ matches: archive.careerOf('ann').length }));
  expect(isToldOf(count, REVERSED)).toBe(false);
  expect(isToldOf(count, { removed: { ...SNAPSHOT.removed, matches: [1] } })).toBe(true);
});

test('a derived value is up to date before the change has settled, and once its record is back', () => {
  const site = toSite(SNAPSHOT);
  const outcome = derive(({ archive }: Site) => archive.matches.get(1)!.outcome);
  const winner = derive((each: Site) => outcome(each).winnerId);
  new Watcher(() => undefined).run(() => winner(site));
  advanceSite(site, { ...NOTHING, removed: { ...SNAPSHOT.removed, matches: [1] } });
  expect(() => winner(site)).toThrow();
  advanceSite(site, { ...NOTHING, ...REVERSED });
  expect(winner(site)).toBe('bea');
});

test('a value stays up to date after what it reads has come to rest on a longer chain', () => {
  const site = toSite(SNAPSHOT);
  const winner = derive(({ archive }: Site) => archive.careerOf('ann')[0].outcome.winnerId);
  const relayed = derive((each: Site) => winner(each));
  const chosen = derive((each: Site) => (each.settings.about === 'New' ? relayed(each) : 'ann'));
  const shown = derive((each: Site) => chosen(each));
  const watcher = new Watcher(() => undefined);
  watcher.run(() => shown(site));
  const settings = { ...SNAPSHOT.site, about: 'New' };
  advanceSite(site, { ...NOTHING, site: settings });
  settle();
  expect(watcher.needsRun()).toBe(false);
  advanceSite(site, { ...NOTHING, site: settings, ...REVERSED });
  expect([watcher.needsRun(), shown(site)]).toEqual([true, 'bea']);
});
