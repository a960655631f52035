import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { factsFor } from '../../../src/squash/facts/index.ts';
import { isBefore } from '../../../src/squash/match.ts';
import type { ContestedMatch } from '../../../src/squash/model.ts';
import { archiveOf, fixture, win } from '../../support/archive.ts';
import {
  RANDOM_SETTING,
  randomMatches,
  withAndWithoutHindsight,
} from '../../support/random-archive.ts';
import {
  isBareCount,
  looseEnds,
  RANDOM_RANKINGS,
  RARE_FINALS,
  RECOUNTS,
  unfounded,
  withTiers,
} from '../../support/recounts.ts';

/** Random results seldom make a long run with no match missing. */
const ENDED_RUN = [
  ...['Round 1', 'Round 2', 'Quarter Final', 'Semi Final', 'Final'].map((round) =>
    win(round, 'ann', 'cat'),
  ),
  win('Round 1', 'ann', 'dee', { tourn_id: 2 }),
  win('Round 2', 'eve', 'ann', { tourn_id: 2 }),
  fixture('Round 1', 'ann', 'bea', { tourn_id: 4 }),
].map((sketch, index) => ({ ...sketch, id: index + 1 }));

test('every figure can be counted again from the fact’s evidence', async () => {
  const seen = new Set<string>();
  await fc.assert(
    fc.property(randomMatches, (sketches) => {
      const archive = archiveOf(sketches, {
        tournaments: withTiers(RANDOM_SETTING.tournaments),
        rankings: RANDOM_RANKINGS,
      });
      for (const match of archive.matches.values()) {
        const facts = factsFor(archive, match);
        expect(new Set(facts.map(({ text }) => text)).size).toBe(facts.length);
        for (const { key, text, subjectId, evidence, figures } of facts) {
          const kind = key.split(':')[0]!;
          const cited = evidence.map((id) => archive.matches.get(id) as ContestedMatch);
          const id = subjectId ?? match.one.playerId;
          const rival = id === match.one.playerId ? match.two.playerId : match.one.playerId;
          seen.add(kind);
          expect(cited.every((each) => isBefore(each, match))).toBe(true);
          expect(RECOUNTS[kind]!(cited, id, rival, match), text).toMatchObject(figures);
          if (/^(streak|form)/.test(kind))
            expect(looseEnds(cited, id, archive.careerOf(id)), text).toEqual([]);
          expect(unfounded(text, kind, cited, id, match, archive.careerOf(id)), text).toEqual([]);
          expect(isBareCount(text), text).toBe(false);
          expect(text).not.toMatch(/undefined|NaN|null| {2}| [,.]|\bone \w+(es|ins|tles)\b/);
        }
      }
    }),
    { seed: 4, numRuns: 80, examples: [[ENDED_RUN], [RARE_FINALS]] },
  );
  expect([...seen].sort()).toEqual(Object.keys(RECOUNTS).sort());
}, 30_000);

test('neither a later match nor the match’s own result changes its facts', async () => {
  await fc.assert(
    fc.property(randomMatches, fc.nat(), (sketches, choice) => {
      const { whole, beforePlay } = withAndWithoutHindsight(sketches, choice);
      expect(factsFor(whole.archive, whole.match)).toEqual(
        factsFor(beforePlay.archive, beforePlay.match),
      );
    }),
    { seed: 4, numRuns: 200 },
  );
}, 30_000);

test('a ranking list dated after a match changes none of its facts', async () => {
  await fc.assert(
    fc.property(
      randomMatches,
      fc.nat(),
      fc.integer({ min: 5, max: 12 }),
      (sketches, choice, day) => {
        const date = `2021-06-${`${day}`.padStart(2, '0')}`;
        const lists = [...RANDOM_RANKINGS, { ...RANDOM_RANKINGS[0]!, date }];
        const at = (rankings: typeof lists) => {
          const archive = archiveOf(sketches, { ...RANDOM_SETTING, rankings });
          return [archive, archive.matches.get(1 + (choice % sketches.length))!] as const;
        };
        const [archive, match] = at(lists);
        const out = lists.filter((list) => list.date <= match.when.day);
        expect(factsFor(archive, match)).toEqual(factsFor(...at(out)));
      },
    ),
    { seed: 4, numRuns: 100 },
  );
}, 30_000);
