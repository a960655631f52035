import { createHash } from 'node:crypto';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { Store } from '../../db/store.ts';

export const FORMAT_VERSION = 1;
export const BEFORE_CHECKSUM = ',\n"checksum": ';

function* list(name: string, records: Iterable<object>): Generator<string> {
  let separator = '';
  yield `,\n"${name}": [`;
  for (const record of records) {
    yield `${separator}\n${JSON.stringify(record)}`;
    separator = ',';
  }
  yield '\n]';
}

function withWriting(store: Store, match: MatchRecord): object {
  return {
    ...match,
    statements: store.statements.ofMatch(match.id),
    hidden_facts: store.hiddenFacts.ofMatch(match.id),
    earlier_write_ups: store.earlierWriteUps.newestFirst(match.id),
  };
}

function* everyMatch(store: Store): Generator<object> {
  for (const { tourn_id } of store.tournaments.all()) {
    for (const match of store.matches.ofTournament(tourn_id)) yield withWriting(store, match);
  }
}

function* everyRecord(store: Store): Generator<string> {
  yield `{\n"format_version": ${FORMAT_VERSION},\n"revision": ${store.revision()}`;
  yield `,\n"site": ${JSON.stringify({ ...store.site.get(), lead: store.chosenLead.get() })}`;
  yield `,\n"erased_picks": ${store.recordState.erasedPicks()}`;
  yield* list('players', store.players.all());
  yield* list('tournaments', store.tournaments.all());
  yield* list('matches', everyMatch(store));
  yield* list(
    'trash',
    store.matches.inTrash().map((match) => withWriting(store, match)),
  );
  yield* list('rankings', store.rankings.all());
  yield* list('articles', store.articles.all());
  yield* list('article_trash', store.articles.inTrash());
  const { formerNames } = store;
  yield* list('former_names', [...formerNames.ofTournaments(), ...formerNames.ofPlayers()]);
  yield* list('notes', store.notes.all());
  yield* list('corrections', store.corrections.newestFirst());
}

/**
 * All that the owner and readers have written, a record to a line. It holds no secret. The checksum
 * tells an import whether the file was edited, and so whether today's rules for input apply to it.
 */
export function* archiveJson(store: Store): Generator<string> {
  const checksum = createHash('sha256');
  for (const part of everyRecord(store)) {
    checksum.update(part);
    yield part;
  }
  yield `${BEFORE_CHECKSUM}"${checksum.digest('hex')}"\n}\n`;
}
