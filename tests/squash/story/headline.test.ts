import { expect, test } from 'vitest';
import { placeholderArchive } from '../../../scripts/bench/placeholder-archive.ts';
import { scratchArchive } from '../../../src/cli/scratch-archive.ts';
import type { Archive } from '../../../src/squash/archive.ts';
import { storyOf } from '../../../src/squash/story/index.ts';
import { archiveOf, fixture, player, tournament } from '../../support/archive.ts';

const PLAIN = 'X v X';

/** Every player is called Number and some letters. */
function patternsIn(archive: Archive) {
  return [...archive.matches.values()].map((match) => ({
    round: `${match.tournamentId} ${match.draw} ${match.round}`,
    pattern: storyOf(archive, match)
      .headline.replace(/((Ann|Max) )?Number[a-z]+/g, 'X')
      .replace(/the .* title/, 'the title'),
  }));
}

/** How often the commonest pattern stands, but for the plain one. */
const mostRepeats = (stories: { pattern: string }[]) =>
  Math.max(
    ...[...Map.groupBy(stories, ({ pattern }) => pattern)].map(([pattern, all]) =>
      pattern === PLAIN ? 0 : all.length,
    ),
  );

test('no pattern but "A v B" leads more than one story in 15, or more than two in a round', async () => {
  const bytes = Buffer.from(placeholderArchive(930));
  const stories = patternsIn(await scratchArchive([{ name: 'placeholders.csv', bytes }]));
  expect(stories.filter(({ pattern }) => pattern !== PLAIN).length).toBeGreaterThan(
    stories.length / 5,
  );
  expect(mostRepeats(stories)).toBeLessThanOrEqual(stories.length / 15);
  const rounds = [...Map.groupBy(stories, ({ round }) => round).values()];
  expect(Math.max(...rounds.map(mostRepeats))).toBeLessThanOrEqual(2);
}, 30_000);

test('sixteen matches with one angle all have a headline, and a new pairing changes none', () => {
  const ids = [...'abcdefghijklmnop'].map((letter) => [`a${letter}`, `b${letter}`] as const);
  const matches = ids.map(([one, two]) =>
    fixture('Round 1', one, two, { country_one: 'WAL', country_two: 'SCO' }),
  );
  const setting = {
    players: ids.flat().map((id) => player(id, { name: `Ann Number${id}` })),
    tournaments: [tournament(1, { tFormat: '32', country: 'WAL' })],
  };
  const stories = patternsIn(archiveOf(matches, setting));
  expect(stories.map(({ pattern }) => pattern)).not.toContain(PLAIN);
  expect(mostRepeats(stories)).toBe(2);
  expect(patternsIn(archiveOf(matches.slice(0, 9), setting))).toEqual(stories.slice(0, 9));
});
