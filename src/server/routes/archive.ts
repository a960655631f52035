import { answerSaved, type Handlers } from '../http/handler.ts';
import { importFromRequest } from '../import/handler.ts';
import { checkPlayers } from '../read/check-players.ts';
import { createSnapshotBytes } from '../read/snapshot-bytes.ts';
import { saveEarlierRecord } from '../save/earlier-record.ts';
import { mergePlayers } from '../save/merge-players.ts';
import { savePlayer } from '../save/player.ts';
import { saveSite } from '../save/site.ts';
import { saveTournament } from '../save/tournament.ts';
import type { Services } from '../services.ts';

type Names =
  | 'getPlayers'
  | 'savePlayer'
  | 'mergePlayers'
  | 'saveEarlierRecord'
  | 'checkPlayers'
  | 'getTournaments'
  | 'saveTournament'
  | 'getSite'
  | 'saveSite'
  | 'snapshot'
  | 'importFile';

export function archiveHandlers(services: Services): Handlers<Names> {
  const { store, published } = services;
  const snapshotBytes = createSnapshotBytes(store, published);
  return {
    getPlayers: () => store.players.all(),
    savePlayer: async ({ input, c }) =>
      answerSaved(c, await store.write(() => savePlayer(store, input))),
    mergePlayers: ({ input }) => store.write(() => mergePlayers(store, input)),
    saveEarlierRecord: ({ input }) => store.write(() => saveEarlierRecord(store, input)),
    checkPlayers: ({ params }) => checkPlayers(services, params.playerOne, params.playerTwo),

    getTournaments: () => store.tournaments.all(),
    saveTournament: async ({ input, c }) =>
      answerSaved(c, await store.write(() => saveTournament(store, input))),

    getSite: () => store.site.get(),
    saveSite: ({ input }) => store.write(() => saveSite(store, input)),

    snapshot: async ({ params: { since }, c }) =>
      c.body(await snapshotBytes(since), 200, { 'content-type': 'application/json' }),
    importFile: ({ input, params }) =>
      importFromRequest(store, input, params as Record<string, string>),
  };
}
