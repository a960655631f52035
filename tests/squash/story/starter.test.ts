import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { scratchArchive } from '../../../src/cli/scratch-archive.ts';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { shownForecast } from '../../../src/squash/forecast/shown-forecast.ts';
import type { ContestedMatch } from '../../../src/squash/model.ts';
import { countryName } from '../../../src/squash/players/countries.ts';
import { storyOf } from '../../../src/squash/story/index.ts';
import { surnameOf } from '../../../src/squash/story/surnames.ts';
import { isBareCount, looseEnds } from '../../support/recounts.ts';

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

const countries = [...archive.matches.values()]
  .flatMap(({ one, two }) => [one, two])
  .flatMap(({ country }) => (country ? countryName(country) : []));
const ANY_COUNTRY = `(${[...new Set(countries)].join('|')})`;
const COUNTRY = new RegExp(`${ANY_COUNTRY}’s | of (the )?${ANY_COUNTRY}`, 'g');

/** The first three words, with every player and number alike. */
const patternOf = (text: string) =>
  text
    .replace(/(top|No \d+) seed |qualifier |wildcard |compatriot (and )?/gi, '')
    .replace(COUNTRY, '')
    .replace(NAME, 'X')
    .replace(/\b(\d+|two|three|four|five|six|seven|eight|nine)\b/gi, 'N')
    .split(' ', 3)
    .join(' ');

test('no opening pattern leads over a sixth of the starter’s stories', () => {
  const texts = stories.map(({ paragraphs }) => paragraphs[0]![0]!.text);
  const common = [...Map.groupBy(texts, patternOf)].filter(
    ([, all]) => all.length > texts.length / 6,
  );
  expect(texts.length).toBeGreaterThan(200);
  expect(common.map(([pattern, all]) => `${pattern}: ${all.length}`)).toEqual([]);
});

test('stories, facts and forecasts say what a count spans, in one wording', () => {
  const texts = stories.flatMap(({ match, paragraphs }) => [
    ...paragraphs.flat().map(({ text }) => text),
    ...factsFor(archive, match).map(({ text, gap = '' }) => text + gap),
    shownForecast(archive, match).verdict,
  ]);
  expect(texts.filter((text) => /archive|recorded|on record/i.test(text))).toEqual([]);
  expect(texts.filter(isBareCount)).toEqual([]);
});

test('no run or form figure crosses an event that the player left unseen', () => {
  const runs = stories
    .flatMap(({ match }) => factsFor(archive, match))
    .filter(({ key }) => /^(streak|form)/.test(key));
  const crossing = runs.filter(({ evidence, subjectId }) => {
    const cited = evidence.map((id) => archive.matches.get(id) as ContestedMatch);
    return looseEnds(cited, subjectId!, archive.careerOf(subjectId!)).length > 0;
  });
  expect(runs.length).toBeGreaterThan(20);
  expect(crossing.map(({ text }) => text)).toEqual([]);
});
