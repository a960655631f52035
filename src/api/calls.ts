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
  saveTournament: owned('POST', '/api/tournaments'),
  getSite: owned('GET', '/api/site'),
  saveSite: owned('POST', '/api/site'),
  getCorrections: owned('GET', '/api/corrections'),
  removeCorrection: owned('DELETE', '/api/corrections/:id'),
  importFile: owned('POST', '/api/import'),
  getPublishStatus: owned('GET', '/api/publish'),
  rebuild: owned('POST', '/api/publish'),
} satisfies Record<string, Call>;

export type CallName = keyof typeof CALLS;

export function isWrite({ method, writes }: Call): boolean {
  return method !== 'GET' || writes === true;
}
