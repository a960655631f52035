import { expect, test } from 'vitest';
import { ratingHistory } from '../../../src/squash/forecast/index.ts';
import { dayAfter } from '../../../src/squash/forecast/rating.ts';
import { shownForecast } from '../../../src/squash/forecast/shown-forecast.ts';
import { ratingOn } from '../../../src/squash/forecast/shown-rating.ts';
import { settle, Watcher } from '../../../src/squash/reactive/graph.ts';
import { archiveOf, SCORES, tournament, win } from '../../support/archive.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];

/** A final a week, of which the 500th gives the thousandth rating. */
function weeklyFinals(count: number) {
  const tournaments = Array.from({ length: count }, (_, week) =>
    tournament(week + 1, { end_date: dayAfter('2021-01-01', 7 * week) }),
  );
  const finals = tournaments.map(({ tourn_id: id }) => {
    const [one, two] = [id % 6, (id + 1 + (id % 5)) % 6].sort().map((place) => PLAYERS[place]);
    const score = SCORES[id % 7 < 3 ? '3-0' : '3-1'];
    return win('Final', one, two, { id, tourn_id: id, score, seed_one: id === 1 ? '1' : null });
  });
  return archiveOf(finals, { tournaments });
}

test('a correction that shifts the whole scale spares nearly all later previews', () => {
  const archive = weeklyFinals(600);
  let redone = 0;
  const watchers = [...archive.matches.values()].map((match) => {
    const watcher = new Watcher(() => redone++);
    watcher.run(() => shownForecast(archive, match));
    return watcher;
  });
  const strength = () => ratingHistory(archive, 'fay').at(-1).strength;
  const [before, first] = [strength(), archive.matches.get(1)];
  const outcome = { ...first.outcome, winnerId: first.two.playerId };
  archive.update({ players: [], tournaments: [], matches: [{ ...first, outcome }] });
  settle();
  watchers.forEach((watcher) => watcher.stop());
  expect(500 * Math.abs(strength() - before)).toBeGreaterThan(10);
  expect(redone).toBeLessThan(200);
});

test.each([400, 501])('with %i finals played, later ones change no earlier rating', (count) => {
  const [fewer, more] = [weeklyFinals(count), weeklyFinals(count + 20)];
  const ratingsIn = (archive) => PLAYERS.map((id) => ratingOn(archive, id, '2025-01-01'));
  expect(ratingsIn(more)).toEqual(ratingsIn(fewer));
});
