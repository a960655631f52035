import { expect, test } from 'vitest';
import type { CallName } from '../../src/api/calls.ts';
import { ROUTES } from '../../src/api/routes/all.ts';
import { $lastSaved, noteSaved } from '../../src/stores/last-saved.ts';
import { standingOf } from '../../src/stores/saved-standing.ts';
import { editorBench } from '../support/editor.ts';

const LATER = '2035-01-01T00:00:00.000Z';

test('each kind of save stands for itself, and links only to its own page', async () => {
  const { call, addMatch } = await editorBench();
  const after = (name: CallName, answer: unknown) => (
    noteSaved(ROUTES[name].saves, answer),
    standingOf(call, $lastSaved.get())
  );
  const article = (fields: object) =>
    call('saveArticle', { input: { title: 'A title', body: 'Words.', ...fields } });

  const match = await addMatch();
  const draft = await article({ draft: true });
  expect(draft.id).toBe(match.id);
  expect(await after('saveArticle', draft)).toEqual({ state: 'draft', path: null });
  const { url } = await article({ id: draft.id, draft: false });
  expect(await standingOf(call, $lastSaved.get())).toEqual({ state: 'public', path: url });

  const timed = { state: 'timed', path: null, publishAt: LATER };
  expect(await after('saveArticle', await article({ publish_at: LATER }))).toEqual(timed);
  const timedMatch = await addMatch({ rndName: 'Round 1', publish_at: LATER });
  expect(await after('saveMatch', timedMatch)).toEqual(timed);
  expect(await after('saveMatches', [timedMatch, match])).toEqual({
    state: 'public',
    path: match.url,
  });

  const player = (input: object) => call('savePlayer', { input });
  expect(await after('savePlayer', await player({ id_name: 'ann-one', name: 'Ann One' }))).toEqual({
    state: 'public',
    path: '/players/ann-one',
  });
  expect(await after('savePlayer', await player({ name: 'Zoe New', gender: 0 }))).toEqual({
    state: 'no page',
    path: null,
  });
  const tournament = await call('saveTournament', { input: { tourn_id: 1, name: 'Renamed' } });
  expect(await after('saveTournament', tournament)).toEqual({
    state: 'public',
    path: tournament.url,
  });
  expect(await after('restorePicture', tournament)).toEqual({
    state: 'public',
    path: tournament.url,
  });
  expect(await after('makeBackup', {})).toEqual({ state: 'public', path: tournament.url });
  expect(await after('confirmPaste', { draft_ids: [9] })).toEqual({
    state: 'pasted drafts',
    path: null,
  });
  expect(await after('deleteMatch', { id: match.id, deleted: true })).toEqual({
    state: 'public',
    path: '/',
  });
});
