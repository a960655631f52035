import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { MatchInput, MatchRecord, MatchWithChance } from '../../api/records/match.ts';
import { matchForVisitors } from '../../api/rules/record-rules.ts';
import type { Store } from '../db/store.ts';
import { advanceDraw } from '../draws/advance.ts';
import { saveFromEditor } from '../draws/replace.ts';
import { answerSaved, type Handlers } from '../http/handler.ts';
import type { Services } from '../services.ts';
import { saveOwnersStatements } from '../statements/save.ts';
import { writeWithEvidence } from '../write-ups/routes.ts';
import { visibleMatch, withChanceAndWhy } from './read.ts';
import { discardMatches, restoreMatch, trashedMatchAt } from './trash.ts';

/** A refusal's field says which of the matches is at fault. */
function saveSeveralMatches(store: Store, inputs: MatchInput[]): MatchRecord[] {
  return inputs.map((input, index) => {
    try {
      return saveFromEditor(store, input).record;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      const field = ['matches', index, error.field ?? []].flat().join('.');
      throw new ApiError(error.code, error.message, { field, forPrograms: error.forPrograms });
    }
  });
}

export function matchHandlers(services: Services): Handlers<'matches'> {
  const { store, published } = services;
  const answer = (match: MatchRecord): MatchWithChance =>
    withChanceAndWhy(published.archive(), match);
  const afterAdvancing = (match: MatchRecord): MatchRecord => store.matches.get(match.id) ?? match;
  return {
    getMatches({ params: { tournamentId }, isOwner }) {
      if (!store.tournaments.get(tournamentId)) {
        throw new ApiError('not_found', noLongerThere('tournament'), {
          forPrograms: `No tournament has the id ${tournamentId}.`,
        });
      }
      return store.matches
        .ofTournament(tournamentId)
        .flatMap((match) => (isOwner ? match : (matchForVisitors(match) ?? [])))
        .map(answer);
    },

    getMatch: ({ params, isOwner }) => answer(visibleMatch(store, params.id, isOwner)),

    async saveMatch({ input: { statement_changes = [], ...input }, c }) {
      const saved = await writeWithEvidence(services, () => {
        const outcome = saveFromEditor(store, input);
        saveOwnersStatements(store, outcome.record, statement_changes);
        return outcome;
      });
      return answer(afterAdvancing(answerSaved(c, saved)));
    },

    saveMatches: async ({ input }) =>
      (await writeWithEvidence(services, () => saveSeveralMatches(store, input.matches)))
        .map(afterAdvancing)
        .map(answer),

    getTrash: () => store.matches.inTrash(),
    emptyTrash: async () => ({
      ids: await store.write(() => discardMatches(store, store.matches.inTrash())),
      deleted: true,
    }),
    async removeFromTrash({ params: { id } }) {
      await store.write(() => discardMatches(store, [trashedMatchAt(store, id)]));
      return { id, deleted: true };
    },
    restoreMatch: async ({ params }) =>
      answer(await store.write(() => restoreMatch(store, params.id))),

    deleteMatch({ params, isOwner, c }) {
      // Hono answers HEAD with the GET handler, and a link checker must not delete.
      if (c.req.raw.method === 'HEAD') throw new ApiError('bad_input', 'Use GET to delete.');
      return store.write(() => {
        const { id, tourn_id, draw } = visibleMatch(store, params.id, isOwner);
        store.matches.moveToTrash(id, store.now());
        advanceDraw(store, tourn_id, draw, { leaveTrash: true });
        return { id, deleted: true };
      });
    },
  };
}
