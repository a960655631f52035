import { z } from 'zod';
import { matchesInput, matchInput, matchWithChance, trashedMatch } from '../records/match.ts';
import { statementsInput } from '../records/statement.ts';
import { byId, deleted, number, open, owned, SERVICE } from './declare.ts';

export const MATCHES = {
  getMatches: open('GET', `${SERVICE}/getMatches/:tournamentId`, {
    summary:
      "A tournament's matches; drafts only for the owner, but for the bare fixture where a draw made it",
    params: z.object({ tournamentId: number }),
    output: z.array(matchWithChance),
    readsArchive: true,
  }),
  getMatch: open('GET', `${SERVICE}/getMatch/:id`, {
    summary: 'One match',
    details: 'A draft is given only to the owner.',
    params: byId,
    output: matchWithChance,
    readsArchive: true,
  }),
  deleteMatch: owned('GET', `${SERVICE}/deleteMatch/:id`, {
    summary: 'Moves a match to the trash',
    params: byId,
    output: deleted,
    writes: true,
    stale: 'all but players',
  }),
  saveMatch: owned('POST', `${SERVICE}/matches/add`, {
    summary: 'Adds or updates a match',
    details:
      "`summary` is Markdown. A result's `winner` is an `id_name`, its `score` is from the winner's side, as in `11-8, 9-11, 11-4, 11-6`, and its `status` is `played`, `retired`, `walkover` or `disqualified`.",
    input: matchInput
      .extend({
        statement_changes: statementsInput.shape.statements
          .optional()
          .describe(
            'As the statements of saveStatements. The match and these are saved together or not at all',
          ),
      })
      .describe(matchInput.description ?? ''),
    output: matchWithChance,
    readsArchive: true,
    stale: 'all but players',
    saves: 'match',
  }),
  saveMatches: owned('POST', '/api/matches', {
    summary: 'Adds or updates several matches, all or none',
    details: 'It takes up to 500.',
    input: matchesInput,
    output: z.array(matchWithChance),
    readsArchive: true,
    stale: 'all but players',
    saves: 'matches',
  }),
  getTrash: owned('GET', '/api/trash', {
    summary: 'The deleted matches, newest first',
    output: z.array(trashedMatch),
  }),
  restoreMatch: owned('POST', '/api/trash/:id/restore', {
    summary: 'Brings a match back from the trash',
    params: byId,
    output: matchWithChance,
    readsArchive: true,
    saves: 'match',
  }),
  emptyTrash: owned('DELETE', '/api/trash', {
    summary: 'Removes every match in the trash for good',
    output: z.object({ ids: z.array(z.int()), deleted: z.literal(true) }),
  }),
  removeFromTrash: owned('DELETE', '/api/trash/:id', {
    summary: 'Removes a match in the trash for good',
    params: byId,
    output: deleted,
  }),
};
