import { ARTICLE_FIELDS } from '../../api/fields/article.ts';
import { PLAYER_FIELDS } from '../../api/fields/player.ts';
import { TOURNAMENT_FIELDS } from '../../api/fields/tournament.ts';
import type { KeptRecord, RecordCounts } from '../../api/records/import.ts';
import type { PlayerRecord } from '../../api/records/player.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { dateParts, drawOfGender, formatOfDraw } from '../../api/rules/record-rules.ts';
import { roundFits } from '../../squash/rules/rounds.ts';
import { listTitle } from '../../squash/tour/rankings/index.ts';
import { layoutOf } from '../db/columns.ts';
import type { Store } from '../db/store.ts';
import { addressOf, toRanking, type PackedRank } from '../rankings/table.ts';
import {
  MATCH_GROUPS,
  matchTitle,
  NO_EDIT_OF_MATCH,
  putMatch,
  revertMatch,
} from './match-rules.ts';
import { parsed, type Reverted, type Versions } from './revert.ts';
import type { Row } from './rows.ts';

/** What the schema cannot say about a table. One with no rules is undone all the same. */
export interface Rules {
  /** How the outcome counts and lists its rows. */
  listed?: { kind: KeptRecord['kind']; count?: keyof RecordCounts; title: Reader<string> };
  /** Columns in which a change is no reason to keep a row that was added. */
  noEdit?: string[];
  /** Columns that make sense only together. */
  groups?: string[][];
  revert?: (store: Store, versions: Versions, groups?: string[][]) => Reverted | undefined;
  /** Leaves out of an old row what the archive can no longer hold. */
  trim?: Reader<Row>;
  /** Why the row may not go back. */
  objection?: (store: Store, row: Row, present: Row, entryId: number) => string | undefined;
  /** The table's own ways to write, which log the change. */
  put?: (store: Store, row: Row, present?: Row) => void;
  remove?: Reader<void>;
  /** Or how to log a row that is about to change, or has. */
  touch?: Reader<void>;
}
type Reader<Answer> = (store: Store, row: Row) => Answer;

const toPlayer = layoutOf<PlayerRecord>(PLAYER_FIELDS).toRecord;
const toTournament = layoutOf<TournamentRecord>(TOURNAMENT_FIELDS).toRecord;
const listOf = ({ key }: Row): ReturnType<typeof addressOf> => addressOf(String(key));

const ON_ITS_MATCH: Rules = {
  noEdit: ['position'],
  touch: ({ changes }, row) => changes.touchMatchesWhere('id = ?1', Number(row.match_id)),
};

const covers = ({ start_date, end_date }: Row, day: string): boolean =>
  (start_date ?? day) <= day && day <= end_date!;

/** Whether the matches that stay would still have their place in the tournament. */
function holdsItsMatches(store: Store, row: Row, present: Row, entryId: number): boolean {
  const [tournament, lastOld] = [toTournament(row), store.history.lastMatchBefore(entryId)];
  return store.matches.ofTournament(tournament.tourn_id).every((match) => {
    const day = dateParts(match).filedDay;
    const fallsOut = match.date_known !== 'event' && covers(present, day) && !covers(row, day);
    const format = formatOfDraw(tournament, match.draw);
    return roundFits(match.rndName, format) && !(fallsOut && match.id > lastOld);
  });
}

/** In the order in which the outcome lists them. */
export const RULES: Record<string, Rules> = {
  matches: {
    listed: { kind: 'match', count: 'matches', title: matchTitle },
    noEdit: NO_EDIT_OF_MATCH,
    groups: MATCH_GROUPS,
    revert: revertMatch,
    put: putMatch,
    remove: ({ matches }, { id }) => matches.remove(Number(id)),
  },
  tournaments: {
    listed: { kind: 'tournament', count: 'tournaments', title: (_, { name }) => String(name) },
    groups: [
      ['format', 'draws'],
      ['start_date', 'end_date'],
    ],
    objection: (...given) =>
      holdsItsMatches(...given)
        ? undefined
        : 'Its earlier dates or draws would not fit the matches that stay.',
    put: ({ tournaments }, row) => void tournaments.put(Number(row.tourn_id), toTournament(row)),
    remove: ({ tournaments }, { tourn_id }) => tournaments.remove(Number(tourn_id)),
  },
  rankings: {
    listed: {
      kind: 'ranking',
      count: 'rankings',
      title: (_, row) => `The ${listTitle(listOf(row))}`,
    },
    trim({ players }, row) {
      const seen = new Set<string>();
      const entries = parsed<PackedRank[]>(row.entries, []).filter(([idName]) => {
        const player = seen.has(idName) ? undefined : players.get(idName);
        seen.add(idName);
        return player && drawOfGender(player.gender) === listOf(row).draw;
      });
      return { ...row, entries: JSON.stringify(entries) };
    },
    put({ rankings }, { key, entries }) {
      const list = toRanking({ key: String(key), entries: String(entries) });
      if (list.entries.length > 0) rankings.put(list);
      else rankings.remove(list);
    },
    remove: ({ rankings }, row) => rankings.remove(listOf(row)),
  },
  players: {
    listed: { kind: 'player', count: 'players', title: (_, { name }) => String(name) },
    trim({ players }, row) {
      const records = toPlayer(row).earlier_records.filter(({ opponent }) => players.get(opponent));
      return { ...row, earlier_records: JSON.stringify(records) };
    },
    objection({ matches, rankings }, { gender, id_name }, present) {
      if (gender === present.gender) return undefined;
      if (rankings.isRanked(String(id_name))) return 'The player has a rank in this draw.';
      return matches.ofPlayer(String(id_name))[0] && 'The player has a match in this draw.';
    },
    put: ({ players }, row) => players.put(toPlayer(row)),
    remove: ({ players }, { id_name }) => players.remove(String(id_name)),
  },
  articles: {
    listed: { kind: 'article', count: 'articles', title: (_, { title }) => String(title) },
    noEdit: ['deleted_at'],
    groups: [Object.keys(ARTICLE_FIELDS).filter((name) => name.startsWith('picture'))],
    touch({ changes }, { id, draft, deleted_at }) {
      if (!draft && !deleted_at) changes.touch('article', Number(id));
    },
  },
  site: {
    listed: { kind: 'settings', title: () => 'The site’s settings' },
    touch: ({ changes }) => changes.touch('site', 'site'),
  },
  statements: ON_ITS_MATCH,
  hidden_facts: ON_ITS_MATCH,
  chosen_lead: { touch: ({ changes }) => changes.touch('site', 'site') },
};
