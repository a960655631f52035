import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { Store } from '../../db/store.ts';
import type { StatementFields } from '../../statements/tables.ts';
import type { InferredFact, TournamentFields } from '../../tournaments/tables.ts';

export type TournamentImage = TournamentFields & { inferred: InferredFact[] };

export function tournamentImage(store: Store, tournament: TournamentRecord): TournamentImage {
  const { tourn_id, url, ...fields } = tournament;
  return { ...fields, inferred: [...store.inferredFacts.of(tournament)].sort() };
}

export interface StatementsImage {
  statements: StatementFields[];
  hidden: string[];
}

export function statementsImage(store: Store, matchId: number): StatementsImage {
  const statements = store.statements.ofMatch(matchId).map(({ origin, ...fields }) => fields);
  return { statements, hidden: store.hiddenFacts.ofMatch(matchId) };
}

/** The kinds of record that are few enough to compare whole, before and after an import. */
export const SMALL_KINDS = ['player', 'tournament', 'statements'] as const;
type SmallKind = (typeof SMALL_KINDS)[number];

function recordsOf(store: Store, kind: SmallKind): [string | number, object][] {
  if (kind === 'player') return store.players.all().map((player) => [player.id_name, player]);
  if (kind === 'tournament') {
    return store.tournaments.all().map((each) => [each.tourn_id, tournamentImage(store, each)]);
  }
  const { references } = store;
  const ids = new Set([
    ...references.matchesWith('statements'),
    ...references.matchesWith('hiddenFacts'),
  ]);
  return [...ids].map((id) => [id, statementsImage(store, id)]);
}

/** Every record of a kind as JSON, by its key. */
export function imagesOf(store: Store, kind: SmallKind): Map<string | number, string> {
  return new Map(recordsOf(store, kind).map(([key, image]) => [key, JSON.stringify(image)]));
}
