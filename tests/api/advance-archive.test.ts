import { expect, test } from 'vitest';
import { advanceArchive, toArchive } from '../../src/api/to-model.ts';
import { ANN_WINS, seededApp, SERVICE } from '../support/test-app.ts';

const contentOf = (archive: ReturnType<typeof toArchive>) => ({
  players: [...archive.players],
  tournaments: [...archive.tournaments],
  matches: [...archive.matches],
  list: archive.matchesIn(1),
  career: archive.careerOf('ann-one'),
});

test('an archive that follows the changes equals one read afresh, and text keeps its results', async () => {
  const { owner, visitor, addMatch } = await seededApp();
  await owner.saveTournament({ tourn_id: 1, sudden_death: true });
  const { id } = await addMatch({ result: { ...ANN_WINS, score: '11-10, 11-2, 11-2' } });
  let snapshot = await visitor.read('/api/snapshot');
  const archive = toArchive(snapshot);

  const steps = [
    () => owner.saveMatch({ id, summary: 'Long rallies.', predictionString: '3-0 One' }),
    () => owner.saveStatements(id, [{ text: 'Left-handed.' }]),
    () => owner.saveTournament({ tourn_id: 1, sudden_death: false }),
    () => owner.saveMatch({ id, result: ANN_WINS }),
    () => owner.savePlayer({ name: 'Abi Nine', gender: 0 }),
    () => owner.get(`${SERVICE}/deleteMatch/${id}`),
  ];
  for (const change of steps) {
    await change();
    advanceArchive(archive, await visitor.read(`/api/snapshot?since=${snapshot.revision}`));
    snapshot = await visitor.read('/api/snapshot');
    expect(contentOf(archive)).toEqual(contentOf(toArchive(snapshot)));
  }
});
