import { ARTICLES } from './calls/articles.ts';
import { BACKUPS } from './calls/backups.ts';
import { DRAWS } from './calls/draws.ts';
import { EXPORTS } from './calls/exports.ts';
import { FIRST_RUN } from './calls/first-run.ts';
import { FOLLOWING } from './calls/following.ts';
import { IMPORTS } from './calls/imports.ts';
import { LEAD } from './calls/lead.ts';
import { MATCHES } from './calls/matches.ts';
import { MESSAGES } from './calls/messages.ts';
import { NOTES } from './calls/notes.ts';
import { PASTE } from './calls/paste.ts';
import { PICTURES } from './calls/pictures.ts';
import { PLAYERS } from './calls/players.ts';
import { PRIVATE_LINKS } from './calls/private-links.ts';
import { PUBLISHING } from './calls/publishing.ts';
import { RANKINGS } from './calls/rankings.ts';
import { RESTORE } from './calls/restore.ts';
import { SESSIONS } from './calls/sessions.ts';
import { SHORT_LINKS } from './calls/short-links.ts';
import { SITE } from './calls/site.ts';
import { SNAPSHOT } from './calls/snapshot.ts';
import { STATEMENTS } from './calls/statements.ts';
import { TOURNAMENTS } from './calls/tournaments.ts';
import { TYPING } from './calls/typing.ts';
import { WIKI_PEOPLE } from './calls/wiki-people.ts';
import { WRITE_UPS } from './calls/write-ups.ts';

/** In the order of the reference. */
export const FEATURES = {
  players: PLAYERS,
  tournaments: TOURNAMENTS,
  matches: MATCHES,
  statements: STATEMENTS,
  writeUps: WRITE_UPS,
  draws: DRAWS,
  rankings: RANKINGS,
  articles: ARTICLES,
  privateLinks: PRIVATE_LINKS,
  pictures: PICTURES,
  lead: LEAD,
  paste: PASTE,
  imports: IMPORTS,
  following: FOLLOWING,
  wikiPeople: WIKI_PEOPLE,
  exports: EXPORTS,
  notes: NOTES,
  typing: TYPING,
  messages: MESSAGES,
  shortLinks: SHORT_LINKS,
  site: SITE,
  firstRun: FIRST_RUN,
  sessions: SESSIONS,
  snapshot: SNAPSHOT,
  publishing: PUBLISHING,
  backups: BACKUPS,
  restore: RESTORE,
};

export type Features = typeof FEATURES;

type Intersection<Union> = (Union extends unknown ? (each: Union) => void : never) extends (
  all: infer All,
) => void
  ? All
  : never;
export type Calls = Intersection<Features[keyof Features]>;
export type CallName = keyof Calls;

/** Every call by its name. It brings zod along, so browsers use `routes/` instead. */
export const CALLS: Calls = Object.assign({}, ...Object.values(FEATURES));
