import { z } from 'zod';
import { line } from '../fields/values.ts';
import { LIMITS } from '../limits.ts';
import { articleRecord } from '../records/article.ts';
import { earlierPicture, pictureHolder } from '../records/earlier-picture.ts';
import { playerRecord } from '../records/player.ts';
import { tournamentRecord } from '../records/tournament.ts';
import { byId, byIdName, file, open, owned } from './declare.ts';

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
  getEarlierPictures: owned('GET', '/api/earlier-pictures', {
    summary: 'The pictures that were removed or replaced, newest first',
    details: "Each record's last ten are kept. The query chooses one record.",
    params: pictureHolder,
    output: z.array(earlierPicture),
  }),
  restorePicture: owned('POST', '/api/earlier-pictures/:id/restore', {
    summary: 'Puts an earlier picture back, with its caption and credit',
    params: byId,
    output: z.union([playerRecord, tournamentRecord, articleRecord]),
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
