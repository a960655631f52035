import type { OwnerApi } from './owner-api.ts';

/** Saves a tournament with a written preview and a draft, each holding words found nowhere else. */
export async function addSamplePreviews(owner: OwnerApi) {
  const { tourn_id } = await owner.addTournament({ name: 'Test Open', end_date: '2024-03-03' });
  for (const name of ['Ann One', 'Bea Two', 'Cat Three'])
    await owner.addPlayer({ name, gender: 0 });
  const add = (fields: object) =>
    owner.addMatch({ tourn_id, id_name_one: 'ann-one', date_time: '2024-03-01 18:00', ...fields });

  const match = await add({
    rndName: 'Semi Final',
    id_name_two: 'bea-two',
    summary: 'Published write-up',
  });
  await owner.addStatements(match.id, [{ text: 'Published statement' }]);
  const draft = await add({
    rndName: 'Final',
    id_name_two: 'cat-three',
    summary: 'Unready write-up',
    draft: true,
  });
  await owner.addStatements(draft.id, [{ text: 'Unready statement' }]);
  return { match, draft };
}
