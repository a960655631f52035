import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { tournamentOf, type Archive } from '../../../src/squash/archive.ts';
import { roundChances } from '../../../src/squash/draws/bracket/round-chances.ts';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { forecastOf } from '../../../src/squash/forecast/index.ts';
import { ratingBefore } from '../../../src/squash/forecast/shown-rating.ts';
import { entrantOf, involves, isBefore } from '../../../src/squash/match.ts';
import type { ContestedMatch, Match } from '../../../src/squash/model.ts';
import { storyOf, type Piece } from '../../../src/squash/story/index.ts';
import { archiveOf, player, tournament } from '../../support/archive.ts';
import {
  RANDOM_SETTING,
  randomKnockout,
  randomMatches,
  withAndWithoutHindsight,
} from '../../support/random-archive.ts';
import {
  games,
  lostTo,
  RANDOM_RANKINGS,
  RARE_FINALS,
  ranksBy,
  RECOUNTS,
  unfounded,
  withTiers,
  isBareCount,
  looseEnds,
  wins,
  type Recount,
} from '../../support/recounts.ts';

/** The usual placeholders' surnames are numbers. */
const players = ['Ann Ash', 'Bea Birch', 'Cat Cedar', 'Dee Date', 'Eve Elm', 'Fay Fir'].map(
  (name) => player(name.slice(0, 3).toLowerCase(), { name }),
);
const tournaments = [
  ...withTiers(RANDOM_SETTING.tournaments),
  tournament(7, { name: 'Hill Open', end_date: '2021-07-10' }),
];
const SETTING = { tournaments, players, rankings: RANDOM_RANKINGS };

const WORDS = 'one two three four five six seven eight nine'.split(' ');
const percent = (chance: number) => Math.max(1, Math.min(99, Math.round(100 * chance)));

function countOf(match: ContestedMatch) {
  const all = games(match, match.outcome.winnerId);
  const won = all.filter(({ own, other }) => own > other).length;
  return { won, lost: all.length - won };
}

function recountsIn(archive: Archive): Record<string, Recount> {
  const none = () => ({});
  const lastFinalOf = (final: Match, match: Match, isHers: boolean) => {
    const [then, now] = [final, match].map(
      (each) => tournamentOf(archive, each).name.split(' ')[0],
    );
    expect([final.round, then, isHers]).toEqual(['Final', now, true]);
    return {};
  };
  return {
    ...RECOUNTS,
    ...{ occasion: none, stakes: none, seeding: none, home: none, scalp: none },
    routes: none,
    holder: ([final], id, _rival, match) => lastFinalOf(final!, match, wins([final!], id) === 1),
    'runner-up': ([final], id, _rival, match) =>
      lastFinalOf(final!, match, involves(final!, id) && lostTo([final!], id) === 1),
    revenge: ([last], id) => (wins([last!], id) ? { isWrong: 1 } : countOf(last!)),
    hoodoo: (cited, id) => ({ losses: lostTo(cited, id) }),
    tally: (cited, id) => ({
      meetings: cited.length,
      wins: wins(cited, id),
      losses: lostTo(cited, id),
    }),
    'long-match': ([long], id) => ({ games: games(long!, id).length }),
    forecast: (_cited, id, rival, match) => {
      const { chanceOne } = forecastOf(archive, match);
      const [own = 0, other = 0] = [id, rival].map(
        (each) => ratingBefore(archive, match, each)?.points,
      );
      return {
        percent: percent(id === match.one.playerId ? chanceOne : 1 - chanceOne),
        points: own - other,
      };
    },
    'title-chance': (_cited, id, rival, match) => {
      const chances = roundChances(archive, tournamentOf(archive, match), match.draw, match.round);
      const of = (playerId: string) => percent(chances.find((c) => c.playerId === playerId)!.title);
      return { own: of(id), rival: of(rival) };
    },
  };
}

/** What is left of a text's numbers once those that are read straight from the records are found. */
function numbersToCount({ text, claim }: Piece, cited: ContestedMatch[], match: Match): number[] {
  const seeds = [match, ...cited].flatMap(({ one, two }) => [one.seed, two.seed]);
  const scores = cited.map(countOf).map(({ won, lost }) => `${won}-${lost}`);
  const isTally = claim?.startsWith('tally') || (claim === 'head-to-head' && cited.length > 1);
  const rest = text
    .replace(/\b202\d\b|Challenger \d+|smaller one/g, '')
    .replace(/world No \d+/gi, '')
    .replace(/No (\d+) seed/g, (found, seed) => (seeds.includes(seed) ? '' : found))
    .replace(/\b\d-\d\b/g, (found) => {
      if (isTally) return found;
      expect(scores, text).toContain(found);
      return '';
    })
    .replace(/went to five games/, '')
    .replace(/\bonce\b/, '1')
    .replace(/\btwice\b/, '2');
  return [...rest.toLowerCase().matchAll(new RegExp(`\\d+|\\b(?:${WORDS.join('|')})\\b`, 'g'))].map(
    ([found]) => WORDS.indexOf(found) + 1 || Number(found),
  );
}

const COUNTRIES: Record<string, string> = { WAL: 'Wales', SCO: 'Scotland' };

/** Each player is introduced once, by her rank on the day and by her country if it is known. */
function expectIntroductions(text: string, match: Match): void {
  expect(text.match(/world No \d+/gi), text).toHaveLength(2);
  for (const { id_name, name } of players.filter((each) => involves(match, each.id_name))) {
    const billed = `[Ww]orld No ${ranksBy(match, id_name).at(-1)} ${name}`;
    const country = COUNTRIES[entrantOf(match, id_name).country ?? ''];
    expect(text).toMatch(
      new RegExp(
        country
          ? `${country}’s ${billed}|${billed} of ${country}`
          : `(?<!’s )${billed}(?! of (Wales|Scotland))`,
      ),
    );
  }
}

test('every number in a story can be counted again from its evidence', async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.property(fc.oneof(randomMatches, randomKnockout), (sketches) => {
      const archive = archiveOf(sketches, SETTING);
      const recounts = recountsIn(archive);
      for (const match of archive.matches.values()) {
        const { headline, paragraphs } = storyOf(archive, match);
        if (!headline.includes(' v '))
          expect(headline).not.toMatch(/\d|undefined|Ann|Bea |Cat|Dee|Eve|Fay/);
        expectIntroductions(
          paragraphs.flatMap((each) => each.map(({ text }) => text)).join(' '),
          match,
        );
        for (const piece of paragraphs.flat()) {
          const [kind = '', id = match.one.playerId] = piece.claim!.split(':');
          const rival = id === match.one.playerId ? match.two.playerId : match.one.playerId;
          const cited = piece.evidence!.map((each) => archive.matches.get(each) as ContestedMatch);
          const counts: Record<string, number> = { ...recounts[kind]!(cited, id, rival, match) };
          seen.add(kind);
          expect(cited.every((each) => isBefore(each, match))).toBe(true);
          expect(counts, piece.text).toMatchObject(piece.figures!);
          if (/^(streak|form)/.test(kind))
            expect(looseEnds(cited, id, archive.careerOf(id)), piece.text).toEqual([]);
          expect(
            unfounded(piece.text, kind, cited, id, match, archive.careerOf(id)),
            piece.text,
          ).toEqual([]);
          expect(isBareCount(piece.text), piece.text).toBe(false);
          const differences = [counts.played! - counts.wins!, counts.from! - counts.rank!];
          expect([...Object.values(counts), ...differences], piece.text).toEqual(
            expect.arrayContaining(numbersToCount(piece, cited, match)),
          );
          expect(piece.text).toMatch(/^[A-Z].*\.$/);
          expect(piece.text).not.toMatch(
            /undefined|NaN|null| {2}| [,.]|first meeting|only meeting/,
          );
        }
      }
    }),
    { seed: 4, numRuns: 120, examples: [[RARE_FINALS]] },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'holder',
      'runner-up',
      'first-final',
      'titles',
      'revenge',
      'hoodoo',
      'tally',
      'streak',
      'minutes',
      'long-match',
      'routes',
      'forecast',
    ]),
  );
}, 30_000);

test('a match’s own result, or a later one, changes nothing in its story', async () => {
  await fc.assert(
    fc.property(randomMatches, fc.nat(), (sketches, choice) => {
      const { whole, beforePlay } = withAndWithoutHindsight(sketches, choice);
      const { tournamentId, round } = whole.match;
      // The round's other pairings are known, and decide whose turn it is for a headline's wording.
      const pairings = sketches
        .filter(({ id }) => !beforePlay.archive.matches.has(id!))
        .filter(({ tourn_id, rndName }) => tourn_id === tournamentId && rndName === round)
        .map((each) => ({ ...each, result: null }));
      const known = sketches
        .filter(({ id }) => beforePlay.archive.matches.has(id!))
        .map((each) => (each.id === whole.match.id ? { ...each, result: null } : each));
      const told = (some: typeof sketches) => {
        const archive = archiveOf(some, SETTING);
        const { headline, paragraphs } = storyOf(archive, archive.matches.get(whole.match.id)!);
        // Whom the winner meets is read from the rest of the draw.
        return [
          headline,
          paragraphs.flat().filter(({ claim }) => !/^(stakes|title-chance)/.test(claim!)),
        ];
      };
      expect(told(sketches)).toEqual(told([...known, ...pairings]));
    }),
    { seed: 4, numRuns: 150 },
  );
}, 30_000);

test('with every fact hidden, a story cites no match', async () => {
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const archive = archiveOf(sketches, SETTING);
      for (const match of archive.matches.values()) {
        const hiddenFactKeys = factsFor(archive, match).map(({ key }) => key);
        const pieces = storyOf(archive, { ...match, hiddenFactKeys }).paragraphs.flat();
        expect(pieces.filter(({ evidence }) => evidence?.length)).toEqual([]);
      }
    }),
    { seed: 4, numRuns: 30 },
  );
}, 30_000);
