import type { MatchRecord } from '../../api/records/match.ts';
import type { RankingRecord } from '../../api/records/ranking.ts';
import { matchForVisitors } from '../../api/rules/record-rules.ts';
import type { Snapshot, SnapshotMatch } from '../../api/records/snapshot.ts';
import type { WrittenStatementRecord } from '../../api/records/statement.ts';
import type { Archive } from '../../squash/archive.ts';
import type { Store } from '../db/store.ts';
import { withChance } from '../matches/read.ts';
import { withdrawnWithTheirMatches } from '../matches/withdrawn-picks.ts';
import { addressOf } from '../rankings/table.ts';

/** The snapshot as it is sent: JSON, and with each match's chance if the archive is given. */
export function encodeSnapshot(snapshot: Snapshot, archive?: Archive): Uint8Array<ArrayBuffer> {
  const { matches } = snapshot;
  const sent = archive ? matches.map((match) => withChance(archive, match)) : matches;
  return new TextEncoder().encode(JSON.stringify({ ...snapshot, matches: sent }));
}

/** A draft's id would show that it exists, so visitors see only published evidence. */
function publicStatements(store: Store, matchId: number): WrittenStatementRecord[] {
  const statements = store.statements.ofMatch(matchId);
  const cited = statements.flatMap(({ evidence }) => evidence);
  const published = store.matches.idsAmong(cited, 'published');
  return statements.map((statement) => ({
    ...statement,
    evidence: statement.evidence.filter((id) => published.has(id)),
  }));
}

/** A match as the snapshot has it, if it has it at all. */
export function publishedMatch(store: Store, match: MatchRecord): SnapshotMatch | undefined {
  const seen = matchForVisitors({
    ...match,
    statements: publicStatements(store, match.id),
    hidden_facts: store.hiddenFacts.ofMatch(match.id),
  });
  const isUndatedResult = seen?.result && seen.date_known === 'event';
  const result_entered_at = isUndatedResult && store.matches.resultEnteredAt(match.id);
  return seen && result_entered_at ? { ...seen, result_entered_at } : seen;
}

/** More changed records than this take too long to read in one go on the main thread. */
const FEW_CHANGES = 200;

export function hasManyChanges({ changes }: Store, since: number): boolean {
  let count = 0;
  return (['player', 'tournament', 'match', 'ranking', 'article'] as const).some(
    (kind) => (count += changes.since(kind, since).length) > FEW_CHANGES,
  );
}

function changed<Key, Record>(
  keys: Key[],
  read: (key: Key) => Record | undefined,
): { records: Record[]; removed: Key[] } {
  const found = keys.map(read);
  return {
    records: found.filter((record) => record !== undefined),
    removed: keys.filter((_, index) => found[index] === undefined),
  };
}

/** An archive with no rankings, or no articles, sends no word of them. */
function ifAny<Key extends string, Item>(key: Key, items: Item[]): Partial<Record<Key, Item[]>> {
  return items.length > 0 ? ({ [key]: items } as Record<Key, Item[]>) : {};
}

function heading(
  store: Store,
): Pick<Snapshot, 'revision' | 'site' | 'withdrawn_picks' | 'venue_days' | 'lists_ahead_from'> {
  const { pinned_tourn_id, ...site } = store.site.get();
  const lists_ahead_from = store.site.listsAheadFrom();
  const id_base = store.site.idBase();
  const lead = store.chosenLead.published();
  const venue_days = store.site.venueDays();
  return {
    revision: store.revision(),
    site: {
      ...site,
      ...(pinned_tourn_id && { is_pinned: true }),
      ...(id_base && { id_base }),
      ...(lead && { lead }),
    },
    withdrawn_picks: withdrawnWithTheirMatches(store),
    ...(Object.keys(venue_days).length > 0 && { venue_days }),
    ...(lists_ahead_from && { lists_ahead_from }),
  };
}

/** With every player, as the owner's drafts need them. Visitors get `snapshotForVisitors` of it. */
export function readSnapshot(store: Store): Snapshot {
  return store.read(() => ({
    ...heading(store),
    since: null,
    ...store.amendments.since(0),
    players: store.players.all(),
    tournaments: store.tournaments.all(),
    matches: store.matches.published().flatMap((match) => publishedMatch(store, match) ?? []),
    ...ifAny('rankings', store.rankings.all()),
    ...ifAny('articles', store.articles.published()),
    removed: { players: [], tournaments: [], matches: [] },
  }));
}

/** What changed after a revision. One that this archive never had gets everything. */
export function readChanges(store: Store, since: number): Snapshot {
  return store.read(() => {
    if (since > store.revision()) return readSnapshot(store);
    const { changes } = store;
    const players = changed(changes.since('player', since), (id) => store.players.get(id));
    const events = changed(changes.since('tournament', since), (id) => store.tournaments.get(id));
    const matches = changed(changes.since('match', since), (id) => {
      const match = store.matches.get(id);
      return match && publishedMatch(store, match);
    });
    const articles = changed(changes.since('article', since), (id) =>
      store.articles.getPublished(id),
    );
    const lists = changed(
      changes.since('ranking', since).map(addressOf),
      (address): RankingRecord | undefined => {
        const list = store.rankings.get(address);
        return list && { ...address, entries: list.entries };
      },
    );
    return {
      ...heading(store),
      since,
      ...store.amendments.since(since),
      players: players.records,
      tournaments: events.records,
      matches: matches.records,
      ...ifAny('rankings', lists.records),
      ...ifAny('articles', articles.records),
      removed: {
        players: players.removed,
        tournaments: events.removed,
        matches: matches.removed,
        ...ifAny('rankings', lists.removed),
        ...ifAny('articles', articles.removed),
      },
    };
  });
}
