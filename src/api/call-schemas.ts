import { z } from 'zod';
import { firstRun } from './records/first-run.ts';
import {
  generatedArticle,
  articleInput,
  articleRecord,
  generationOrder,
  trashedArticle,
} from './records/article.ts';
import { backupRecord } from './records/backup.ts';
import type { CallName } from './calls.ts';
import {
  drawAddress,
  drawConflict,
  drawWithChances,
  groupFixturesReport,
  placesInput,
  settleInput,
} from './records/draw.ts';
import { earlierPicture, pictureHolder } from './records/earlier-picture.ts';
import { checkedSheet, sheetInput, sheetReview } from './records/draw-sheet.ts';
import { line, orDigits } from './fields/values.ts';
import { dismissInput, followedPage, followInput, resultsInput } from './records/followed-page.ts';
import { importRecord, importReport } from './records/import.ts';
import { LIMITS } from './limits.ts';
import { matchesInput, matchInput, matchWithChance, trashedMatch } from './records/match.ts';
import {
  correctionInput,
  correctionRecord,
  errorInput,
  errorLogRecord,
} from './records/message.ts';
import { noteRecord, notesInput } from './records/note.ts';
import { pasteInput, pasteOutcome, pasteReview } from './records/paste.ts';
import {
  appearances,
  earlierRecordInput,
  mergeInput,
  playerCheck,
  playerInput,
  playerRecord,
} from './records/player.ts';
import { publishStatus, releaseRecord, rollBackInput } from './records/publishing.ts';
import { rankingAddress, rankingInput, rankingSummary, storedRanking } from './records/ranking.ts';
import {
  backupChoice,
  checkedBackup,
  copyRecord,
  restoreInput,
  restoreRecord,
  takeOverInput,
} from './records/restore.ts';
import { siteInput, siteSettings } from './records/site.ts';
import { snapshotWithChances } from './records/snapshot.ts';
import { statementRecord, statementsInput } from './records/statement.ts';
import { tournamentInput, tournamentRecord } from './records/tournament.ts';
import { typingCopy, typingOutcome } from './records/typing.ts';
import { upkeepStatus } from './records/upkeep.ts';
import { commonsFile, wikiPerson, wikiPhoto, wikiSearch } from './records/wiki-person.ts';
import { earlierWriteUp, firstDraft, staleWriteUp } from './records/write-up.ts';

export interface CallSchema {
  summary: string;
  /** The values in the address: the path's, and the query's. */
  params?: z.ZodObject;
  /** The JSON body. */
  input?: z.ZodType;
  /** Instead of JSON, the body is a file of at most this many bytes. */
  fileBytes?: number;
  /** The file is too large to hold in memory, so the handler takes it as it arrives. */
  isStreamed?: true;
  output: z.ZodType;
}

const number = orDigits(z.int().min(0));
const byId = z.object({ id: number });
const byIdName = z.object({ id_name: line() });
const file = z.custom<Response>().describe('A file, not JSON');
const text = z.string().optional();
const logInInput = z
  .object({
    password: text,
    key: text,
    link: text.describe('The secret of a one-time link, which sets the password'),
  })
  .describe('Needs password or key');
const session = z.object({ owner: z.boolean() });
const deleted = z.object({ id: z.int(), deleted: z.literal(true) });

export const CALL_SCHEMAS = {
  getPlayers: { summary: 'Every player', output: z.array(playerRecord) },
  getTournaments: { summary: 'Every tournament', output: z.array(tournamentRecord) },
  getMatches: {
    summary:
      "A tournament's matches; drafts only for the owner, but for the bare fixture where a draw made it",
    params: z.object({ tournamentId: number }),
    output: z.array(matchWithChance),
  },
  getMatch: { summary: 'One match', params: byId, output: matchWithChance },
  deleteMatch: { summary: 'Moves a match to the trash', params: byId, output: deleted },
  saveMatch: {
    summary: 'Adds or updates a match',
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
  },
  checkPlayers: {
    summary: 'Finds two players by name or id_name, with their head-to-head',
    params: z.object({ playerOne: line(), playerTwo: line() }),
    output: playerCheck,
  },
  savePlayer: { summary: 'Adds or updates a player', input: playerInput, output: playerRecord },
  saveStatements: {
    summary: "Adds, updates, reorders, removes or hides a match's statements",
    input: statementsInput,
    output: z.array(statementRecord),
  },
  getMatchStatements: {
    summary: "A match's written statements, then its computed ones",
    params: z.object({ matchId: number }),
    output: z.array(statementRecord),
  },

  test: { summary: 'A greeting', output: z.object({ message: z.string() }) },
  getUniqueLink: {
    summary: 'The short link to a page of this site',
    input: z.object({ urlAddress: line(2_000).min(1) }),
    output: z.object({ link: z.string() }),
  },
  addCorrection: {
    summary: "Sends a reader's correction to the owner's inbox",
    input: correctionInput,
    output: correctionRecord,
  },
  addError: { summary: 'Adds to the error log', input: errorInput, output: errorLogRecord },
  getErrorLog: { summary: 'The error log, newest first', output: z.array(errorLogRecord) },

  health: {
    summary: '200 once the first release is served, and 503 until then',
    output: z.object({ status: z.literal('ok') }),
  },
  snapshot: {
    summary: 'All that is published, at one revision; with since, only the changes',
    params: z.object({ since: number.optional() }),
    output: snapshotWithChances,
  },
  openApi: { summary: 'This description', output: z.record(z.string(), z.unknown()) },
  logIn: { summary: 'Logs in, and sets the session cookie', input: logInInput, output: session },
  getSession: { summary: 'Whether the caller is the owner', output: session },
  logOut: { summary: 'Logs out', output: session },
  setPassword: {
    summary: "Sets the owner's password, and ends the sessions",
    input: z.object({
      password: z.string().min(1).max(1_000),
      current_password: text.describe(
        "With it, the caller's session lasts, and no start puts the same `OWNER_PASSWORD` back",
      ),
    }),
    output: session,
  },
  saveTournament: {
    summary: 'Adds or updates a tournament',
    input: tournamentInput,
    output: tournamentRecord,
  },
  deleteTournament: {
    summary: 'Removes a tournament that has no matches',
    params: byId,
    output: deleted,
  },
  saveDraw: {
    summary: 'Stores a draw, whose fixtures are then made as their players become known',
    input: placesInput,
    output: drawWithChances,
  },
  getDraw: {
    summary: "A draw's places, stored or inferred, and each player's chance of each round",
    params: drawAddress,
    output: drawWithChances,
  },
  adoptDraw: {
    summary: 'Stores the bracket that was inferred from the matches',
    params: drawAddress,
    output: drawWithChances,
  },
  removeDraw: {
    summary: 'Removes a stored draw, and those of its fixtures that nobody has touched',
    params: drawAddress,
    output: drawWithChances,
  },
  makeGroupFixtures: {
    summary: "Makes a box league's missing group fixtures; its tables then make the semi-finals",
    params: drawAddress,
    output: groupFixturesReport,
  },
  getDrawConflicts: {
    summary: "The matches that hold the owner's work, and to which their draw no longer leads",
    output: z.array(drawConflict),
  },
  settleDrawConflict: {
    summary: 'Settles the conflict of the match with this id, and lists those left',
    params: byId,
    input: settleInput,
    output: z.array(drawConflict),
  },
  getFirstDraft: {
    summary: "A match's computed story, as the start of a write-up",
    params: byId,
    output: firstDraft,
  },
  getStaleWriteUps: {
    summary: `Up to ${LIMITS.staleWriteUps} write-ups whose facts have changed since they were saved`,
    output: z.array(staleWriteUp),
  },
  confirmWriteUps: {
    summary: 'Says that write-ups are still right, and lists those left to check',
    input: z.object({ match_ids: z.array(number).max(500) }),
    output: z.array(staleWriteUp),
  },
  saveMatches: {
    summary: 'Adds or updates several matches, all or none',
    input: matchesInput,
    output: z.array(matchWithChance),
  },
  getNotes: { summary: "The desk's unsent picks, lines and holds", output: z.array(noteRecord) },
  saveNotes: {
    summary: 'Changes unsent notes, and answers them all',
    input: notesInput,
    output: z.array(noteRecord),
  },
  getTyping: { summary: 'The copies of unsaved typing, newest first', output: z.array(typingCopy) },
  saveTyping: {
    summary: 'Keeps or settles a copy of unsaved typing',
    input: typingCopy,
    output: typingOutcome,
  },
  getEarlierWriteUps: {
    summary: "The texts that a match's write-up has had, newest first",
    params: byId,
    output: z.array(earlierWriteUp),
  },
  getTrash: { summary: 'The deleted matches, newest first', output: z.array(trashedMatch) },
  restoreMatch: {
    summary: 'Brings a match back from the trash',
    params: byId,
    output: matchWithChance,
  },
  emptyTrash: {
    summary: 'Removes every match in the trash for good',
    output: z.object({ ids: z.array(z.int()), deleted: z.literal(true) }),
  },
  removeFromTrash: {
    summary: 'Removes a match in the trash for good',
    params: byId,
    output: deleted,
  },
  deletePlayer: {
    summary: 'Removes a player who has no matches',
    params: byIdName,
    output: z.object({ id_name: z.string(), deleted: z.literal(true) }),
  },
  getAppearances: {
    summary: "How many matches a player has in each draw, and the latest one's tournament",
    params: byIdName,
    output: appearances,
  },
  mergePlayers: { summary: 'Merges two players into one', input: mergeInput, output: playerRecord },
  saveEarlierRecord: {
    summary: "Sets a pair's record from before the archive; answers the first player",
    input: earlierRecordInput,
    output: playerRecord,
  },
  getArticles: {
    summary: 'The articles, newest first. Only the owner gets drafts',
    output: z.array(articleRecord),
  },
  getArticle: { summary: 'One article', params: byId, output: articleRecord },
  saveArticle: {
    summary: 'Adds or updates an article',
    input: articleInput,
    output: articleRecord,
  },
  deleteArticle: { summary: 'Moves an article to the trash', params: byId, output: deleted },
  saveArticlePicture: {
    summary: "Sets an article's picture",
    params: byId,
    fileBytes: LIMITS.pictureBytes,
    output: articleRecord,
  },
  removeArticlePicture: {
    summary: "Removes an article's picture",
    params: byId,
    output: articleRecord,
  },
  draftArticle: {
    summary: "Computes a draw preview or a day's round-up, and saves nothing",
    input: generationOrder,
    output: generatedArticle,
  },
  getArticleTrash: {
    summary: 'The deleted articles, newest first',
    output: z.array(trashedArticle),
  },
  restoreArticle: {
    summary: 'Brings an article back from the trash',
    params: byId,
    output: articleRecord,
  },
  removeArticleFromTrash: {
    summary: 'Removes a deleted article for good',
    params: byId,
    output: deleted,
  },
  getRankings: {
    summary: 'The world ranking lists, newest first, without their entries',
    output: z.array(rankingSummary),
  },
  getRanking: { summary: 'One ranking list', params: rankingAddress, output: storedRanking },
  saveRanking: {
    summary: 'Adds or corrects a ranking list',
    input: rankingInput,
    output: storedRanking,
  },
  deleteRanking: {
    summary: 'Deletes a ranking list; with version, only if it has not changed since',
    params: rankingAddress.extend({ version: number.optional() }),
    output: rankingAddress.extend({ deleted: z.literal(true) }),
  },
  reviewPaste: {
    summary: 'Says how pasted results and fixtures are understood, and saves nothing',
    input: pasteInput,
    output: pasteReview,
  },
  confirmPaste: {
    summary: 'Records pasted results, and makes drafts of pasted fixtures',
    input: pasteInput,
    output: pasteOutcome,
  },
  reviewSheet: {
    summary: 'Says how a pasted draw is understood, and saves nothing',
    input: sheetInput,
    output: sheetReview,
  },
  confirmSheet: {
    summary: 'Saves a checked draw with its new players, as an import that can be undone',
    input: checkedSheet,
    output: importReport,
  },
  savePlayerPicture: {
    summary: "Sets a player's picture",
    params: byIdName,
    fileBytes: LIMITS.pictureBytes,
    output: playerRecord,
  },
  removePlayerPicture: {
    summary: "Removes a player's picture",
    params: byIdName,
    output: playerRecord,
  },
  saveTournamentPicture: {
    summary: "Sets a tournament's picture",
    params: byId,
    fileBytes: LIMITS.pictureBytes,
    output: tournamentRecord,
  },
  removeTournamentPicture: {
    summary: "Removes a tournament's picture",
    params: byId,
    output: tournamentRecord,
  },
  getEarlierPictures: {
    summary: 'The pictures that were removed or replaced, newest first',
    params: pictureHolder,
    output: z.array(earlierPicture),
  },
  restorePicture: {
    summary: 'Puts an earlier picture back, with its caption and credit',
    params: byId,
    output: z.union([playerRecord, tournamentRecord, articleRecord]),
  },
  saveTextPicture: {
    summary: 'Stores a picture for a write-up or an article to show',
    fileBytes: LIMITS.pictureBytes,
    output: z.object({ picture: z.string(), width: z.int(), height: z.int() }),
  },
  getPicture: {
    summary: 'One size of a stored picture',
    params: z.object({ file: line() }),
    output: file,
  },
  getFirstRun: { summary: 'Whether the first-run screen is still to come', output: firstRun },
  endFirstRun: { summary: 'Ends the first-run screen for good', output: firstRun },
  getSite: { summary: "The site's name, texts and pinned tournament", output: siteSettings },
  saveSite: { summary: "Updates the site's settings", input: siteInput, output: siteSettings },
  getCorrections: {
    summary: "Readers' corrections, newest first",
    output: z.array(correctionRecord),
  },
  removeCorrection: { summary: 'Removes a correction', params: byId, output: deleted },
  importFile: {
    summary: 'Imports a file, all or nothing. The query supplies what it lacks',
    params: z.object({
      tourn_id: text,
      round: text,
      date: text,
      draw: text,
      players: text,
      as: text,
      date_order: text,
      dry_run: text,
      skip_bad_rows: text,
      print: text,
      name: text,
    }),
    fileBytes: LIMITS.importBytes,
    output: importReport,
  },
  getImports: {
    summary: 'The imports that are remembered, newest first',
    output: z.array(importRecord),
  },
  undoImport: { summary: 'Undoes a whole import', params: byId, output: importRecord },
  getFollowedArticles: {
    summary: "A tournament's followed articles, with the results that await review",
    params: byId,
    output: z.array(followedPage),
  },
  followArticle: {
    summary: 'Reads a wiki article, and follows it for a tournament',
    input: followInput,
    output: followedPage,
  },
  unfollowArticle: {
    summary: 'Stops following an article',
    params: byId,
    output: z.object({ id: z.int() }),
  },
  checkArticle: { summary: 'Reads a followed article now', params: byId, output: followedPage },
  confirmArticleResults: {
    summary: 'Imports results as a review showed them, all or none',
    params: byId,
    input: resultsInput,
    output: importReport,
  },
  dismissArticleResults: {
    summary: "Sets an article's results aside, or brings them back",
    params: byId,
    input: dismissInput,
    output: followedPage,
  },
  findWikiPeople: {
    summary: "The people on Wikipedia whom a name or an article's address may mean",
    params: wikiSearch,
    output: z.array(wikiPerson),
  },
  getWikiPhoto: {
    summary: 'A small copy of a freely licensed photo of Commons, with its credit',
    params: commonsFile,
    output: wikiPhoto,
  },
  saveWikiPhoto: {
    summary: "Makes a freely licensed photo of Commons a player's picture, with its credit",
    params: byIdName,
    input: commonsFile,
    output: playerRecord,
  },
  exportMatches: { summary: 'Every match, as CSV that import reads back', output: file },
  exportArchive: { summary: 'The whole archive as JSON, drafts included', output: file },
  getBackups: { summary: 'The backups that are kept, newest first', output: z.array(backupRecord) },
  makeBackup: { summary: 'Takes a backup now', output: backupRecord },
  downloadBackup: { summary: 'One backup', params: z.object({ name: line() }), output: file },
  getCopies: {
    summary: 'The copies in `BACKUP_TO`, archive by archive and newest first',
    output: z.array(copyRecord),
  },
  takeOver: {
    summary: "Makes the deploy target or `BACKUP_TO` this archive's, whoever's it was",
    input: takeOverInput,
    output: takeOverInput,
  },
  checkBackup: {
    summary: 'Checks a kept backup or a copy, and says what restoring it would bring back',
    input: backupChoice,
    output: checkedBackup,
  },
  uploadBackup: {
    summary: 'Checks an uploaded backup, and says what restoring it would bring back',
    fileBytes: LIMITS.backupBytes,
    isStreamed: true,
    output: checkedBackup,
  },
  restore: {
    summary: 'Backs up the archive, and replaces it with the checked backup. A repeat does nothing',
    input: restoreInput,
    output: restoreRecord,
  },
  cancelRestore: {
    summary: 'Drops the checked backup',
    output: z.object({ cancelled: z.literal(true) }),
  },
  getLastRestore: {
    summary: 'The last restore that a server made, or null',
    output: restoreRecord.nullable(),
  },
  getUpkeep: {
    summary: 'The last good backup, copy and deploy, and any failure',
    output: upkeepStatus,
  },
  getPublishStatus: { summary: 'Whether every saved change is live', output: publishStatus },
  rebuild: { summary: 'Starts a full rebuild', output: publishStatus },
  getReleases: {
    summary: 'The releases that are kept, newest first',
    output: z.array(releaseRecord),
  },
  rollBack: {
    summary: 'Serves an earlier release, and holds publishing',
    input: rollBackInput,
    output: publishStatus,
  },
  resumePublishing: {
    summary: 'Ends the hold, and publishes what is saved',
    output: publishStatus,
  },
} satisfies Record<CallName, CallSchema>;

type Schemas = typeof CALL_SCHEMAS;

export type Output<Name extends CallName> = z.output<Schemas[Name]['output']>;

/** A part of a request as the caller sends it (`input`), or as it is once checked (`output`). */
type Part<Name extends CallName, Key extends 'params' | 'input', Side extends 'input' | 'output'> =
  Schemas[Name] extends Record<Key, infer Schema extends z.ZodType>
    ? Side extends 'input'
      ? z.input<Schema>
      : z.output<Schema>
    : undefined;

export type Params<Name extends CallName> = Part<Name, 'params', 'output'>;
export type Input<Name extends CallName> = Schemas[Name] extends { fileBytes: number }
  ? Schemas[Name] extends { isStreamed: true }
    ? AsyncIterable<Uint8Array>
    : Uint8Array
  : Part<Name, 'input', 'output'>;

export type SentParams<Name extends CallName> = Part<Name, 'params', 'input'>;
export type SentInput<Name extends CallName> = Schemas[Name] extends { fileBytes: number }
  ? Blob | string
  : Part<Name, 'input', 'input'>;
