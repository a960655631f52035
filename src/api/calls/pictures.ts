import { z } from 'zod';
import { line } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { articleRecord } from '../records/article.ts';
import { earlierPicture, pictureHolder } from '../records/earlier-picture.ts';
import { matchRecord } from '../records/match.ts';
import { pictureDetailsInput } from '../records/picture.ts';
import { playerRecord } from '../records/player.ts';
import { tournamentRecord } from '../records/tournament.ts';
import { byId, byIdName, file, open, owned } from './declare.ts';

const pictured = z.union([playerRecord, tournamentRecord, articleRecord, matchRecord]);

export const PICTURES = {
  savePlayerPicture: owned('POST', '/api/players/:id_name/picture', {
    summary: "Sets a player's picture",
    params: byIdName,
    fileBytes: LIMITS.pictureBytes,
    output: playerRecord,
    saves: 'player',
  }),
  removePlayerPicture: owned('DELETE', '/api/players/:id_name/picture', {
    summary: "Removes a player's picture",
    params: byIdName,
    output: playerRecord,
    saves: 'player',
  }),
  saveTournamentPicture: owned('POST', '/api/tournaments/:id/picture', {
    summary: "Sets a tournament's picture",
    params: byId,
    fileBytes: LIMITS.pictureBytes,
    output: tournamentRecord,
    saves: 'tournament',
  }),
  removeTournamentPicture: owned('DELETE', '/api/tournaments/:id/picture', {
    summary: "Removes a tournament's picture",
    params: byId,
    output: tournamentRecord,
    saves: 'tournament',
  }),
  saveMatchPicture: owned('POST', '/api/matches/:id/picture', {
    summary: "Sets a preview's lead picture",
    details: 'The `version` stays.',
    params: byId,
    fileBytes: LIMITS.pictureBytes,
    output: matchRecord,
    saves: 'picture',
  }),
  removeMatchPicture: owned('DELETE', '/api/matches/:id/picture', {
    summary: "Removes a preview's lead picture",
    params: byId,
    output: matchRecord,
    saves: 'picture',
  }),
  savePictureDetails: owned('POST', '/api/picture-details', {
    summary: "Sets the caption, credit or focal point of a record's picture",
    details: 'The query chooses the record. What is left out stays as it was.',
    params: pictureHolder,
    input: pictureDetailsInput,
    output: pictured,
    saves: 'picture',
  }),
  getEarlierPictures: owned('GET', '/api/earlier-pictures', {
    summary: 'The pictures that were removed or replaced, newest first',
    details: "Each record's last ten are kept. The query chooses one record.",
    params: pictureHolder,
    output: z.array(earlierPicture),
  }),
  restorePicture: owned('POST', '/api/earlier-pictures/:id/restore', {
    summary: 'Puts an earlier picture back, with its caption, credit and focal point',
    params: byId,
    output: pictured,
    saves: 'picture',
  }),
  saveTextPicture: owned('POST', '/api/pictures', {
    summary: 'Stores a picture for a write-up or an article to show',
    fileBytes: LIMITS.pictureBytes,
    output: z.object({ picture: z.string(), width: z.int(), height: z.int() }),
    stale: 'nothing',
  }),
  getPicture: open('GET', '/api/pictures/:file', {
    summary: 'One size of a stored picture',
    details:
      '`file` is `{picture}-{width}.webp`, or `{picture}-full.png` (`.jpg` for a tournament). A visitor gets it only while a public record or text has that picture.',
    params: z.object({ file: line() }),
    output: file,
    answersWhileHeld: true,
  }),
};
