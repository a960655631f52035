import { expect, test } from 'vitest';
import { toArchive } from '../../../src/api/to-model.ts';
import { gamesFor } from '../../../src/islands/admin/desk/day.ts';
import { forecastView } from '../../../src/views/matches/forecast.ts';
import { previewView } from '../../../src/views/preview/preview.ts';
import { toSite } from '../../../src/views/site.ts';
import { ANN_V_BEA, seededApp } from '../../support/test-app.ts';

const STRAIGHT = { 3: '11-5, 11-5', 5: '11-5, 11-5, 11-5' };

test.each([
  ['Round 1', {}, 3],
  ['Semi Final', {}, 3],
  ['Final', {}, 5],
  ['Round 1', { women: { best_of: { 'Round 1': 5 } } }, 5],
  ['Final', { women: { best_of: { Final: 3 } } }, 3],
] as const)(
  'a box league’s %s, given %j, is taken as best of %i, and only a stated length refuses a score',
  async (rndName, draws, length) => {
    const { owner, visitor, addMatch } = await seededApp();
    await owner.saveTournament({ tourn_id: 1, tFormat: '508', draws });
    const { id } = await addMatch({ rndName });
    const snapshot = await visitor.read('/api/snapshot');
    const [[match], archive] = [snapshot.matches, toArchive(snapshot)];
    const wins = length === 3 ? ['2-0', '2-1'] : ['3-0', '3-1', '3-2'];

    const [side] = forecastView(archive, archive.matches.get(match.id)!)!.sides;
    expect(side!.scores.map(({ games }) => games).sort()).toEqual(wins);
    expect(gamesFor(snapshot.tournaments[0], match)).toEqual(wins);

    const enter = async (score: string) => {
      const result = { winner: 'ann-one', score };
      return (await owner.saveMatch({ ...ANN_V_BEA, id, rndName, result })).status;
    };
    const isStated = 'women' in draws;
    expect(previewView(toSite(snapshot), id)!.conditions).toEqual(
      isStated ? [`Best of ${length}`] : [],
    );
    expect(await enter(STRAIGHT[length === 3 ? 5 : 3])).toBe(isStated ? 400 : 200);
    expect(await enter(STRAIGHT[length])).toBe(200);
  },
);
