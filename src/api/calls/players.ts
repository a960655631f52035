import { z } from 'zod';
import { line } from '../fields/values.ts';
import {
  appearances,
  career,
  earlierRecordInput,
  mergeInput,
  playerCheck,
  playerInput,
  playerRecord,
  splitInput,
} from '../records/player.ts';
import { byIdName, open, owned, SERVICE } from './declare.ts';

export const PLAYERS = {
  getPlayers: open('GET', `${SERVICE}/getPlayers`, {
    summary: 'Every player',
    details: 'A visitor is not given a player whose only matches are drafts.',
    output: z.array(playerRecord),
  }),
  checkPlayers: open('GET', `${SERVICE}/matches/checkPlayers/:playerOne/:playerTwo`, {
    summary: 'Finds two players by name or id_name, with their head-to-head',
    params: z.object({ playerOne: line(), playerTwo: line() }),
    output: playerCheck,
    readsArchive: true,
  }),
  savePlayer: owned('POST', `${SERVICE}/player/add`, {
    summary: 'Adds or updates a player',
    details:
      '`gender` is 0 for female and 1 for male, and `country` is a code such as EGY. The `id_name` is made from the name, and is then permanent.',
    input: playerInput,
    output: playerRecord,
    stale: 'lists, even if refused',
    saves: 'player',
  }),
  deletePlayer: owned('DELETE', '/api/players/:id_name', {
    summary: 'Removes a player who has no matches',
    details: 'Matches in the trash count too. A refusal is a 409 that says what holds the player.',
    params: byIdName,
    output: z.object({ id_name: z.string(), deleted: z.literal(true) }),
    stale: 'lists, even if refused',
  }),
  getAppearances: owned('GET', '/api/players/:id_name/appearances', {
    summary: "How many matches a player has in each draw, and the latest one's tournament",
    details: 'It also says whether the player has a page.',
    params: byIdName,
    output: appearances,
  }),
  mergePlayers: owned('POST', '/api/players/merge', {
    summary: 'Merges two players into one',
    details:
      'The removed id joins `former_ids`, and its page and short link redirect. It is listed with the imports, and undone like one.',
    input: mergeInput,
    output: playerRecord,
    stale: 'lists, even if refused',
    saves: 'player',
  }),
  getCareer: owned('GET', '/api/players/:id_name/career', {
    summary: "A player's tournaments, matches and ranks, newest first, to choose from for a split",
    params: byIdName,
    output: career,
  }),
  splitPlayer: owned('POST', '/api/players/:id_name/split', {
    summary: 'Splits a player into two people with one name; answers the second',
    details:
      'What is chosen moves to the second. It is listed with the imports, and undone like one.',
    params: byIdName,
    input: splitInput,
    output: playerRecord,
    stale: 'lists, even if refused',
  }),
  saveEarlierRecord: owned('POST', '/api/players/earlier-record', {
    summary: "Sets a pair's record from before the archive; answers the first player",
    details:
      'With `includes_archive`, send their whole record, which is kept with its day, so that importing older matches counts none twice.',
    input: earlierRecordInput,
    output: playerRecord,
    saves: 'player',
  }),
};
