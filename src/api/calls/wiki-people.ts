import { z } from 'zod';
import { playerRecord } from '../records/player.ts';
import { commonsFile, wikiPerson, wikiPhoto, wikiSearch } from '../records/wiki-person.ts';
import { byIdName, owned } from './declare.ts';

export const WIKI_PEOPLE = {
  findWikiPeople: owned('GET', '/api/wiki/people', {
    summary: "The people on Wikipedia whom a name or an article's address may mean",
    details: 'Each comes with what Wikidata says of them.',
    params: wikiSearch,
    output: z.array(wikiPerson),
  }),
  getWikiPhoto: owned('GET', '/api/wiki/photo', {
    summary: 'A small copy of a freely licensed photo of Commons, with its credit',
    params: commonsFile,
    output: wikiPhoto,
  }),
  saveWikiPhoto: owned('POST', '/api/players/:id_name/wiki-photo', {
    summary: "Makes a freely licensed photo of Commons a player's picture, with its credit",
    details: 'Any other photo gets 400.',
    params: byIdName,
    input: commonsFile,
    output: playerRecord,
    saves: 'player',
  }),
};
