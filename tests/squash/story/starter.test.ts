import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchArchive } from '../../../src/cli/scratch-archive.ts';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { storyOf } from '../../../src/squash/story/index.ts';
import { surnameOf } from '../../../src/squash/story/surnames.ts';

const archive = await scratchArchive(
  ['tournaments.csv', 'matches.csv'].map((name) => ({
    name,
    bytes: readFileSync(`src/server/intake/starter/archive/${name}`),
  })),
);
const stories = [...archive.matches.values()].map((match) => ({
  match,
  ...storyOf(archive, match),
}));

const names = [...archive.players.values()].map(({ name }) => name);
const NAME = new RegExp([...names, ...names.map(surnameOf)].join('|'), 'g');

/** The first three words, with every player and number alike. */
const patternOf = (text: string) =>
  text
    .replace(/(top|No \d+) seed |qualifier |wildcard /gi, '')
    .replace(NAME, 'X')
    .replace(/\b(\d+|two|three|four|five|six|seven|eight|nine)\b/gi, 'N')
    .split(' ', 3)
    .join(' ');

test.each([
  ['opening', stories.map(({ paragraphs }) => paragraphs[0]![0]!.text)],
  ['headline', stories.map(({ headline }) => headline)],
])('no %s pattern leads over a sixth of the starter’s stories', (_part, texts) => {
  const common = [...Map.groupBy(texts, patternOf)].filter(
    ([, all]) => all.length > texts.length / 6,
  );
  expect(texts.length).toBeGreaterThan(200);
  expect(common.map(([pattern, all]) => `${pattern}: ${all.length}`)).toEqual([]);
});

test('stories and facts leave it to the page to state the archive’s limits', () => {
  const texts = stories.flatMap(({ match, paragraphs }) => [
    ...paragraphs.flat().map(({ text }) => text),
    ...factsFor(archive, match).map(({ text, gap = '' }) => text + gap),
  ]);
  expect(texts.filter((text) => /archive|recorded|on record/i.test(text))).toEqual([]);
});
