import * as fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { createArchive } from '../../../src/squash/archive.ts';
import { forecastOf, portableRating, ratingHistory } from '../../../src/squash/forecast/index.ts';
import { settle, Watcher } from '../../../src/squash/reactive/graph.ts';
import { ratingTable } from '../../../src/views/ratings/rating-table.ts';
import { archiveOf, win } from '../../support/archive.ts';
import { randomLists, randomMatches, RANDOM_SETTING } from '../../support/random-archive.ts';

const recordsOf = ({ players, tournaments, matches, rankings }) => ({
  players: [...players.values()],
  tournaments: [...tournaments.values()],
  matches: [...matches.values()],
  rankings,
});
const NOTHING = { players: [], tournaments: [], matches: [] };

const tiered = (archive, tiers) =>
  [...archive.tournaments.values()].map((each) => ({ ...each, tier: tiers[each.id - 1] ?? null }));

const figuresOf = (archive) => ({
  forecasts: [...archive.matches.values()].map((match) => forecastOf(archive, match)),
  ratings: [...archive.players.keys()].map((id) => [
    ratingHistory(archive, id),
    portableRating(archive, id, '2022-06-20'),
  ]),
  places: ratingTable(archive, 'women')?.rows.map(({ player, place }) => [player.id, place]),
});

const edits = fc.array(
  fc.oneof(
    { weight: 4, arbitrary: fc.record({ toggled: fc.nat() }) },
    fc.record({ lists: randomLists }),
    fc.record({
      moved: fc.integer({ min: 1, max: 6 }),
      endDate: fc.constantFrom('2021-06-01', '2021-06-10', '2022-06-10', '2023-01-01'),
    }),
    fc.record({
      tiers: fc.array(fc.constantFrom(null, 'Platinum', 'Challenger 5'), { minLength: 6 }),
    }),
  ),
  { minLength: 1, maxLength: 8 },
);

// The server's archive has no watcher, and the renderer's has.
test.each([false, true])(
  'an edited archive forecasts as a new one, watched: %s',
  async (isWatched) => {
    await fc.assert(
      fc.property(randomMatches, edits, (sketches, changes) => {
        const archive = archiveOf(sketches, RANDOM_SETTING);
        const all = [...archive.matches.values()];
        const watcher = isWatched ? new Watcher(() => {}) : null;
        const read = () => (watcher ? watcher.run(() => figuresOf(archive)) : figuresOf(archive));
        read();
        for (const { toggled, lists, moved, endDate, tiers } of changes) {
          const match = all[toggled % all.length];
          if (lists) archive.update({ ...NOTHING, rankings: lists });
          else if (tiers) archive.update({ ...NOTHING, tournaments: tiered(archive, tiers) });
          else if (moved)
            archive.update({
              ...NOTHING,
              tournaments: [{ ...archive.tournaments.get(moved), endDate }],
            });
          else if (!archive.matches.has(match.id)) archive.update({ ...NOTHING, matches: [match] });
          else archive.update({ ...NOTHING, removed: { ...NOTHING, matches: [match.id] } });
          settle();
          expect(read()).toEqual(figuresOf(createArchive(recordsOf(archive))));
        }
        watcher?.stop();
      }),
      { seed: 20, numRuns: 25 },
    );
  },
);

/** The finals of 2021, 2022 and 2023 whose forecasts must be worked out again after a change. */
function redoneBy(change) {
  const finals = [1, 2, 3].map((id) => win('Final', 'ann', 'bea', { id, tourn_id: id }));
  const archive = archiveOf(finals);
  const redone = [];
  for (const { id } of finals) {
    const watcher = new Watcher(() => redone.push(id));
    watcher.run(() => forecastOf(archive, archive.matches.get(id)));
    onTestFinished(() => watcher.stop());
  }
  archive.update({ ...NOTHING, ...change(archive) });
  settle();
  return redone.sort();
}

test('a result redoes no forecast of an earlier tournament', () => {
  const reversed = (id) => (archive) => {
    const match = archive.matches.get(id);
    return { matches: [{ ...match, outcome: { ...match.outcome, winnerId: 'bea' } }] };
  };
  expect(redoneBy(reversed(3))).toEqual([3]);
  expect(redoneBy(reversed(2))).toEqual([2, 3]);
});

test.each([{ tier: 'Challenger 5' }, { level: 'Copper' }, { drawTiers: { women: 'Bronze' } }])(
  'an edit of %o renews the ratings from that tournament on',
  (edit) => {
    const seeded = { seed_one: '1', seed_two: '2' };
    const archive = archiveOf(
      [1, 2].map((id) => win('Final', 'ann', 'bea', { ...seeded, tourn_id: id })),
    );
    archive.update({ ...NOTHING, tournaments: tiered(archive, ['Gold', 'Gold']) });
    const [first, second] = ratingHistory(archive, 'ann');
    archive.update({ ...NOTHING, tournaments: [{ ...archive.tournaments.get(2), ...edit }] });
    expect(ratingHistory(archive, 'ann')[0]).toEqual(first);
    expect(ratingHistory(archive, 'ann')[1].strength).toBeLessThan(second.strength);
  },
);

test('a ranking list redoes forecasts only from the first that it bears on', () => {
  const entries = [{ playerId: 'ann', rank: 1, points: null }];
  const listOn = (date) => () => ({ rankings: [{ draw: 'women', date, entries }] });
  expect(redoneBy(listOn('2023-05-01'))).toEqual([3]);
  expect(redoneBy(listOn('2021-10-01'))).toEqual([]);
});
