import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../../src/api/errors.ts';
import { AS_STATED, EVERY_KIND } from '../../../src/api/rules/answers.ts';
import type { Store } from '../../../src/server/db/store.ts';
import { remember } from '../../../src/server/history/remember.ts';
import { undoImport } from '../../../src/server/history/undo.ts';
import { importFile } from '../../../src/server/intake/import-file.ts';
import { mergePlayers } from '../../../src/server/players/merge.ts';
import { saveEarlierRecord } from '../../../src/server/players/save.ts';
import { careerOf, splitPlayer } from '../../../src/server/players/split.ts';
import { saveRanking } from '../../../src/server/rankings/save.ts';
import { csv, emptyArchive, result, RESULTS } from '../intake/empty-archive.ts';

const NAMES = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'Fay Six', 'Gia Seven'];
const EVENTS = ['Quay Open 2024', 'Mill Open 2024', 'Dock Open 2024', 'Pier Open 2024'];

const pick = <Item>(items: Item[], n: number) => items[n % items.length]!;
const bring = (store: Store, ...lines: string[]) =>
  importFile(store, csv(...lines), { name: 'file.csv', choices: { [EVERY_KIND]: AS_STATED } });
const idAt = (store: Store, n: number) => pick(store.players.all(), n).id_name;

const listOf = (date: string, ids: string[]) => ({
  date,
  draw: 'women' as const,
  entries: ids.map((id_name, index) => ({ id_name, rank: index + 1 })),
});

type Step = (store: Store, a: number, b: number, c: number) => unknown;
const STEPS: Record<string, Step> = {
  results: (store, a, b, c) =>
    bring(
      store,
      RESULTS,
      result({
        tournament: pick(EVENTS, c),
        round: pick(['Final', 'Semi-Finals', 'Quarter-Finals'], a + b),
        winner: pick(NAMES, a),
        loser: pick(NAMES, b),
      }),
    ),
  correction(store, a, b) {
    const { tourn_id, rndName, name_one, name_two } = pick(store.matches.all(), a);
    const row = `${tourn_id},women,${rndName},${name_one},${name_two},"11-${b % 9}, 11-1, 11-1"`;
    bring(store, 'tourn_id,draw,round,winner,loser,score', row);
  },
  players: (store, a, b, c) =>
    bring(
      store,
      'name,gender,country,height',
      `${pick(NAMES, a)},F,${pick(['WAL', 'EGY'], b)},${160 + c}`,
    ),
  ranks: (store, a, b, c) =>
    store.transaction(() =>
      remember(store, 'import', 'list.csv', () => {
        saveRanking(store, listOf(`2024-0${1 + (c % 2)}-01`, [idAt(store, a), idAt(store, b)]));
        return { added: 2, updated: 0 };
      }),
    ),
  merge: (store, a, b) =>
    store.transaction(() => mergePlayers(store, { keep: idAt(store, a), remove: idAt(store, b) })),
  split(store, a, b) {
    const { tournaments, ranks } = careerOf(store, idAt(store, a));
    const some = <Item>(items: Item[]) => items.filter((_, index) => (index + b) % 3 > 0);
    const matches = some(tournaments.flatMap((each) => each.matches.map(({ id }) => id)));
    const input = { tournaments: [], matches, rankings: some(ranks.map(({ date }) => date)) };
    store.transaction(() => splitPlayer(store, idAt(store, a), input));
  },
};

function archive() {
  const { store, load } = emptyArchive();
  load(RESULTS, result(), result({ tournament: EVENTS[1], winner: NAMES[2], loser: NAMES[3] }));
  store.transaction(() => {
    saveRanking(store, listOf('2024-01-01', ['ann-one', 'bea-two']));
    store.texts.replace('summary', [1], 'Unlike [her](player:cat-three).');
    store.statements.replace(1, [{ id: null, text: 'Fit.', subject: 'ann-one', evidence: [2] }]);
    store.hiddenFacts.set(2, 'form:dee-four', true);
    saveEarlierRecord(store, {
      id_name_one: 'ann-one',
      id_name_two: 'dee-four',
      wins_one: 2,
      wins_two: 1,
    });
  });
  return store;
}

const everything = ({ rows }: Store) =>
  [...rows.shapes.keys()]
    .flatMap((table) => [...rows.all(table)].map((row) => `${table} ${JSON.stringify(row)}`))
    .sort();

test('undoing random imports, merges and splits, in any order, leaves the archive as it was', async () => {
  const n = fc.nat(11);
  const step = fc.tuple(fc.constantFrom(...Object.keys(STEPS), 'merge'), n, n, n, fc.nat(99));
  const undone = new Set<string>();
  // Each case leaves it as it was, so one archive serves them all.
  const store = archive();
  const before = everything(store);
  await fc.assert(
    fc.property(fc.array(step, { minLength: 1, maxLength: 9, size: 'max' }), (steps) => {
      for (const [kind, a, b, c] of steps) {
        try {
          STEPS[kind]!(store, a, b, c);
        } catch (error) {
          if (!(error instanceof ApiError)) throw error;
        }
      }
      const left = store.history.newestFirst().filter(({ undo }) => !undo);
      for (const [, , , , turn] of steps.slice(0, left.length)) {
        undone.add(undoImport(store, left.splice(turn % left.length, 1)[0]!.id).kind);
      }
      expect(everything(store)).toEqual(before);
    }),
    { seed: 1, endOnFailure: true, numRuns: 30 },
  );
  expect(undone).toEqual(new Set(['import', 'merge', 'split']));
}, 120_000);
