import { z } from 'zod';
import { tournamentInput, tournamentRecord } from '../records/tournament.ts';
import { byId, deleted, open, owned, SERVICE } from './declare.ts';

export const TOURNAMENTS = {
  getTournaments: open('GET', `${SERVICE}/getTournaments`, {
    summary: 'Every tournament',
    output: z.array(tournamentRecord),
  }),
  saveTournament: owned('POST', '/api/tournaments', {
    summary: 'Adds or updates a tournament',
    details:
      '`tFormat` is 64 unless it is given, and `holders` has a name for each draw. The reply has a `series`, inferred if none was typed.',
    input: tournamentInput,
    output: tournamentRecord,
    stale: 'lists, even if refused',
    saves: 'tournament',
  }),
  deleteTournament: owned('DELETE', '/api/tournaments/:id', {
    summary: 'Removes a tournament that has no matches',
    details: 'Matches in the trash count too. A refusal is a 409 that says what holds it.',
    params: byId,
    output: deleted,
    stale: 'lists, even if refused',
  }),
};
