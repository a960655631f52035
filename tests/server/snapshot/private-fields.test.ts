import { DatabaseSync } from 'node:sqlite';
import { expect, test, vi } from 'vitest';
import { visitorsView } from '../../../src/api/fields/field.ts';
import { seededApp, SERVICE } from '../../support/test-app.ts';

/** Stands for someone who declares a field and says nothing of who may see it. */
const withPrivate = vi.hoisted(() => (table: string, field: string) => async (load: any) => {
  const module = await load();
  module[table][field] = { ...module[table][field], public: undefined };
  return module;
});
vi.mock('../../../src/api/fields/match.ts', withPrivate('MATCH_FIELDS', 'court'));
vi.mock('../../../src/api/fields/player.ts', withPrivate('PLAYER_FIELDS', 'style'));
vi.mock('../../../src/api/fields/tournament.ts', withPrivate('TOURNAMENT_FIELDS', 'venue'));
vi.mock('../../../src/api/fields/article.ts', withPrivate('ARTICLE_FIELDS', 'byline'));

const PARAMETERS: Record<string, string> = {
  playerOne: 'ann-one',
  playerTwo: 'bea-two',
  draw: 'women',
  date: '2030-05-01',
};

/** What each GET of the API's description answers, with 1 for every id. */
async function everyReply({ get, read }: any): Promise<Record<string, string>> {
  const { paths } = await read('/api/openapi.json');
  const open = Object.keys(paths).filter(
    (path) => paths[path].get && !paths[path].get.security?.length,
  );
  const replies: Record<string, string> = {};
  for (const path of [...open, '/api/snapshot?since=1']) {
    const { body } = await get(path.replace(/\{(\w+)\}/g, (_, name) => PARAMETERS[name] ?? '1'));
    replies[path] = JSON.stringify(body);
  }
  return replies;
}

test('no open call gives a visitor a field that is not public, or a column that is not declared', async () => {
  const api = await seededApp();
  const { owner, visitor, dataDir } = api;
  await api.addMatch({ court: 'private match', headline: 'public match' });
  await owner.savePlayer({
    id_name: 'ann-one',
    style: 'private player',
    aliases: ['public player'],
  });
  await owner.saveTournament({
    tourn_id: 1,
    venue: 'private tournament',
    tier: 'public tournament',
  });
  await owner.post('/api/articles', {
    title: 'Hello',
    body: 'public article',
    byline: 'private article',
  });
  using db = new DatabaseSync(`${dataDir}/archive.db`);
  for (const table of ['matches', 'players', 'tournaments', 'articles'])
    db.exec(`ALTER TABLE ${table} ADD COLUMN secret TEXT DEFAULT 'undeclared ${table}'`);

  const seen = await everyReply(visitor);
  const owners = Object.values(await everyReply(owner)).join();
  for (const kind of ['match', 'player', 'tournament', 'article']) {
    expect(owners).toContain(`private ${kind}`);
    expect(seen['/api/snapshot']).toContain(`public ${kind}`);
    expect(seen['/api/snapshot?since=1']).toContain(`public ${kind}`);
  }
  expect(seen[`${SERVICE}/getMatch/{id}`]).toContain('public match');
  const leaks = /(private|undeclared) (match|player|tournament|article)/;
  expect(Object.keys(seen).filter((path) => leaks.test(seen[path]!))).toEqual([]);
});

test('a draft shows only the fields that are always public', () => {
  const table = { a: { public: 'always' }, b: { public: 'published', blank: '' }, c: {} } as const;
  const record = { a: 'a', b: 'b', c: 'c' };
  expect(visitorsView(table)(record)).toEqual({ a: 'a', b: 'b', c: null });
  expect(visitorsView(table, 'draft')(record)).toEqual({ a: 'a', b: '', c: null });
});
