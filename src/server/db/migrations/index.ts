import { archive } from './001-archive.ts';
import { inferredFacts } from './002-inferred-facts.ts';
import { ownersDesk } from './003-owners-desk.ts';
import { publicRecord } from './004-public-record.ts';
import { importHistory } from './005-import-history.ts';
import { mergesAndAdditions } from './006-merges-and-additions.ts';
import { notes } from './007-notes.ts';
import { whatVisitorsSee } from './008-what-visitors-see.ts';
import { formerNames } from './009-former-names.ts';
import { fixturesFromDraws } from './010-fixtures-from-draws.ts';
import { followedArticles } from './011-followed-articles.ts';
import { lives } from './012-lives.ts';
import { rankings } from './013-rankings.ts';
import { correctedFacts } from './014-corrected-facts.ts';
import { venueDays } from './015-venue-days.ts';
import { reach } from './016-reach.ts';
import { articles } from './017-articles.ts';
import { headlines } from './018-headlines.ts';
import { firstRun } from './019-first-run.ts';
import { openPicks } from './020-open-picks.ts';
import { archiveId } from './021-archive-id.ts';
import { typingCopies } from './022-typing-copies.ts';
import { earlierPictures } from './023-earlier-pictures.ts';
import { idBase } from './024-id-base.ts';
import { replacedPassword } from './025-replaced-password.ts';
import { resultEntry } from './026-result-entry.ts';
import { oneHistory } from './027-one-history.ts';
import { listsAhead } from './028-lists-ahead.ts';
import { unstatedResults } from './029-unstated-results.ts';
import { wholeRecords } from './030-whole-records.ts';
import { resultsEntered } from './031-results-entered.ts';
import { reports } from './032-reports.ts';
import { formerPaths } from './033-former-paths.ts';
import { logoAndAccent } from './034-logo-and-accent.ts';
import { origins } from './035-origins.ts';
import { frontPage } from './036-front-page.ts';
import { privateLinks } from './037-private-links.ts';
import { signupForm } from './038-signup-form.ts';

/** Entry N takes a database from version N to N + 1. Add to the end; never edit an entry. */
export const MIGRATIONS: readonly string[] = [
  archive,
  inferredFacts,
  ownersDesk,
  publicRecord,
  importHistory,
  mergesAndAdditions,
  notes,
  whatVisitorsSee,
  formerNames,
  fixturesFromDraws,
  followedArticles,
  lives,
  rankings,
  correctedFacts,
  venueDays,
  reach,
  articles,
  headlines,
  firstRun,
  openPicks,
  archiveId,
  typingCopies,
  earlierPictures,
  idBase,
  replacedPassword,
  resultEntry,
  oneHistory,
  listsAhead,
  unstatedResults,
  wholeRecords,
  resultsEntered,
  reports,
  formerPaths,
  logoAndAccent,
  origins,
  frontPage,
  privateLinks,
  signupForm,
];
