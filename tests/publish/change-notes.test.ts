import { expect, test } from 'vitest';
import { changeNotes, shortened } from '../../src/publish/render/change-notes.ts';
import { beforeChanges } from '../../src/views/before-changes.ts';
import { advanceSite, toSite } from '../../src/views/site.ts';
import { ANN_WINS, seededApp } from '../support/test-app.ts';

test('each change is told as the owner would tell it', async () => {
  const { owner, visitor, addMatch } = await seededApp();
  const site = toSite(await visitor.read('/api/snapshot'));
  async function notesAfter(saving: Promise<unknown>) {
    await saving;
    const changes = await visitor.read(`/api/snapshot?since=${site.revision}`);
    const before = beforeChanges(site, changes);
    advanceSite(site, changes);
    return changeNotes(before, site, changes);
  }
  expect(await notesAfter(addMatch())).toEqual(['Published Ann One v Bea Two']);
  expect(await notesAfter(owner.saveMatch({ id: 1, summary: 'Text', result: ANN_WINS }))).toEqual([
    'Changed the write-up and result of Ann One v Bea Two',
  ]);
  expect(await notesAfter(owner.saveMatch({ id: 1, draft: true }))).toEqual([
    'Took down Ann One v Bea Two',
  ]);
  expect(await notesAfter(owner.saveMatch({ id: 1, summary: 'Private' }))).toEqual([]);
  expect(await notesAfter(owner.saveTournament({ tourn_id: 1, name: 'Best Open' }))).toEqual([
    'Renamed Test Open to Best Open',
  ]);
});

test('a long list is cut short', () => {
  expect(shortened([...'abcdefgh'])).toEqual([...'abcde', 'And 3 more changes']);
});
