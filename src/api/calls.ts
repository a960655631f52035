export interface Call {
  method: 'GET' | 'POST' | 'DELETE';
  /** Without its last slash, which is optional. */
  path: string;
  who: 'anyone' | 'owner';
  /** A GET that changes something, and so is guarded like any other write. */
  writes?: true;
}

/** A page of another site cannot send a header of ours without the server's leave. */
export const CSRF_HEADER = 'X-CSRF';

const SERVICE = '/api/service.php';
const PSERVICE = '/api/pservice.php';

const open = (method: Call['method'], path: string): Call => ({ method, path, who: 'anyone' });
const owned = (method: Call['method'], path: string): Call => ({ method, path, who: 'owner' });

/** The route table. Its schemas are in `call-schemas.ts`, so that browsers need not load zod. */
export const CALLS = {
  getPlayers: open('GET', `${SERVICE}/getPlayers`),
  getTournaments: open('GET', `${SERVICE}/getTournaments`),
  getMatches: open('GET', `${SERVICE}/getMatches/:tournamentId`),
  getMatch: open('GET', `${SERVICE}/getMatch/:id`),
  deleteMatch: { ...owned('GET', `${SERVICE}/deleteMatch/:id`), writes: true },
  saveMatch: owned('POST', `${SERVICE}/matches/add`),
  checkPlayers: open('GET', `${SERVICE}/matches/checkPlayers/:playerOne/:playerTwo`),
  savePlayer: owned('POST', `${SERVICE}/player/add`),
  saveStatements: owned('POST', `${SERVICE}/statements/add`),
  getMatchStatements: open('GET', `${SERVICE}/getMatchStatements/:matchId`),

  test: open('GET', `${PSERVICE}/test`),
  getUniqueLink: open('POST', `${PSERVICE}/getUniqueLinkViaUrl`),
  addCorrection: open('POST', `${PSERVICE}/improStatement/add`),
  addError: open('POST', `${PSERVICE}/errorLog/add`),
  getErrorLog: owned('GET', `${PSERVICE}/errorLog`),

  health: open('GET', '/api/health'),
  snapshot: open('GET', '/api/snapshot'),
  openApi: open('GET', '/api/openapi.json'),
  logIn: open('POST', '/api/session'),
  getSession: open('GET', '/api/session'),
  logOut: open('DELETE', '/api/session'),
  setPassword: owned('POST', '/api/password'),
  saveTournament: owned('POST', '/api/tournaments'),
  deleteTournament: owned('DELETE', '/api/tournaments/:id'),
  saveDraw: owned('POST', '/api/draws'),
  getDraw: open('GET', '/api/draws/:tourn_id/:draw'),
  adoptDraw: owned('POST', '/api/draws/:tourn_id/:draw/adopt'),
  removeDraw: owned('DELETE', '/api/draws/:tourn_id/:draw'),
  makeGroupFixtures: owned('POST', '/api/draws/:tourn_id/:draw/fixtures'),
  getDrawConflicts: owned('GET', '/api/draw-conflicts'),
  settleDrawConflict: owned('POST', '/api/draw-conflicts/:id'),
  saveMatches: owned('POST', '/api/matches'),
  getNotes: owned('GET', '/api/notes'),
  saveNotes: owned('POST', '/api/notes'),
  getTyping: owned('GET', '/api/typing'),
  saveTyping: owned('POST', '/api/typing'),
  getEarlierWriteUps: owned('GET', '/api/matches/:id/write-ups'),
  getFirstDraft: owned('GET', '/api/matches/:id/first-draft'),
  getStaleWriteUps: owned('GET', '/api/write-ups/stale'),
  confirmWriteUps: owned('POST', '/api/write-ups/confirm'),
  getTrash: owned('GET', '/api/trash'),
  restoreMatch: owned('POST', '/api/trash/:id/restore'),
  emptyTrash: owned('DELETE', '/api/trash'),
  removeFromTrash: owned('DELETE', '/api/trash/:id'),
  deletePlayer: owned('DELETE', '/api/players/:id_name'),
  getAppearances: owned('GET', '/api/players/:id_name/appearances'),
  mergePlayers: owned('POST', '/api/players/merge'),
  saveEarlierRecord: owned('POST', '/api/players/earlier-record'),
  getArticles: open('GET', '/api/articles'),
  getArticle: open('GET', '/api/articles/:id'),
  saveArticle: owned('POST', '/api/articles'),
  deleteArticle: owned('DELETE', '/api/articles/:id'),
  saveArticlePicture: owned('POST', '/api/articles/:id/picture'),
  removeArticlePicture: owned('DELETE', '/api/articles/:id/picture'),
  draftArticle: owned('POST', '/api/article-drafts'),
  getArticleTrash: owned('GET', '/api/article-trash'),
  restoreArticle: owned('POST', '/api/article-trash/:id/restore'),
  removeArticleFromTrash: owned('DELETE', '/api/article-trash/:id'),
  getRankings: open('GET', '/api/rankings'),
  getRanking: open('GET', '/api/rankings/:draw/:date'),
  saveRanking: owned('POST', '/api/rankings'),
  deleteRanking: owned('DELETE', '/api/rankings/:draw/:date'),
  reviewPaste: owned('POST', '/api/paste/review'),
  confirmPaste: owned('POST', '/api/paste/confirm'),
  reviewSheet: owned('POST', '/api/draw-sheet/review'),
  confirmSheet: owned('POST', '/api/draw-sheet/confirm'),
  savePlayerPicture: owned('POST', '/api/players/:id_name/picture'),
  removePlayerPicture: owned('DELETE', '/api/players/:id_name/picture'),
  saveTournamentPicture: owned('POST', '/api/tournaments/:id/picture'),
  removeTournamentPicture: owned('DELETE', '/api/tournaments/:id/picture'),
  getEarlierPictures: owned('GET', '/api/earlier-pictures'),
  restorePicture: owned('POST', '/api/earlier-pictures/:id/restore'),
  saveTextPicture: owned('POST', '/api/pictures'),
  getPicture: open('GET', '/api/pictures/:file'),
  getFirstRun: owned('GET', '/api/first-run'),
  endFirstRun: owned('DELETE', '/api/first-run'),
  getSite: owned('GET', '/api/site'),
  saveSite: owned('POST', '/api/site'),
  getCorrections: owned('GET', '/api/corrections'),
  removeCorrection: owned('DELETE', '/api/corrections/:id'),
  importFile: owned('POST', '/api/import'),
  getImports: owned('GET', '/api/imports'),
  undoImport: owned('POST', '/api/imports/:id/undo'),
  getFollowedArticles: owned('GET', '/api/tournaments/:id/following'),
  followArticle: owned('POST', '/api/following'),
  unfollowArticle: owned('DELETE', '/api/following/:id'),
  checkArticle: owned('POST', '/api/following/:id/check'),
  confirmArticleResults: owned('POST', '/api/following/:id/confirm'),
  dismissArticleResults: owned('POST', '/api/following/:id/dismiss'),
  findWikiPeople: owned('GET', '/api/wiki/people'),
  getWikiPhoto: owned('GET', '/api/wiki/photo'),
  saveWikiPhoto: owned('POST', '/api/players/:id_name/wiki-photo'),
  exportMatches: owned('GET', '/api/export/matches.csv'),
  exportArchive: owned('GET', '/api/export/archive.json'),
  getBackups: owned('GET', '/api/backups'),
  makeBackup: owned('POST', '/api/backups'),
  downloadBackup: owned('GET', '/api/backups/:name'),
  getCopies: owned('GET', '/api/copies'),
  takeOver: owned('POST', '/api/take-over'),
  checkBackup: owned('POST', '/api/restore/check'),
  uploadBackup: owned('POST', '/api/restore/upload'),
  restore: owned('POST', '/api/restore'),
  cancelRestore: owned('DELETE', '/api/restore'),
  getLastRestore: owned('GET', '/api/restore'),
  getUpkeep: owned('GET', '/api/upkeep'),
  getPublishStatus: owned('GET', '/api/publish'),
  rebuild: owned('POST', '/api/publish'),
  getReleases: owned('GET', '/api/releases'),
  rollBack: owned('POST', '/api/publish/rollback'),
  resumePublishing: owned('POST', '/api/publish/resume'),
} satisfies Record<string, Call>;

export type CallName = keyof typeof CALLS;

export function isWrite({ method, writes }: Call): boolean {
  return method !== 'GET' || writes === true;
}
