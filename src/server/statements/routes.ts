import type { MatchRecord } from '../../api/records/match.ts';
import type { StatementRecord } from '../../api/records/statement.ts';
import { toMatch } from '../../api/to-model.ts';
import { factsFor } from '../../squash/facts/index.ts';
import type { Handlers } from '../http/handler.ts';
import { visibleMatch } from '../matches/read.ts';
import type { Services } from '../services.ts';
import { publishedMatch } from '../snapshot/snapshot.ts';
import { saveOwnersStatements } from './save.ts';

function statementsOf(
  { store, published }: Services,
  match: MatchRecord,
  isOwner: boolean,
): StatementRecord[] {
  const hiddenKeys = store.hiddenFacts.ofMatch(match.id);
  const computed = factsFor(published.archive(), toMatch(match)).map(
    ({ key, text, subjectId, evidence }) => ({
      origin: 'computed' as const,
      key,
      hidden: hiddenKeys.includes(key),
      text,
      subject: subjectId,
      evidence,
    }),
  );
  if (isOwner) return [...store.statements.ofMatch(match.id), ...computed];
  // What a visitor is given of a match no longer says whether it is a draft.
  const written = publishedMatch(store, store.matches.get(match.id) ?? match)?.statements ?? [];
  return [...written, ...computed.filter(({ hidden }) => !hidden)];
}

export function statementHandlers(services: Services): Handlers<'statements'> {
  const { store } = services;
  return {
    getMatchStatements: ({ params, isOwner }) =>
      statementsOf(services, visibleMatch(store, params.matchId, isOwner), isOwner),

    async saveStatements({ input, isOwner }) {
      const match = await store.write(() => {
        const stored = visibleMatch(store, input.match_id, isOwner, 'match_id');
        saveOwnersStatements(store, stored, input.statements);
        return stored;
      });
      return statementsOf(services, match, isOwner);
    },
  };
}
