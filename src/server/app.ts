import { Hono, type Context } from 'hono';
import { CALLS, type CallName } from '../api/calls.ts';
import { ApiError } from '../api/errors.ts';
import { articleHandlers } from './articles/routes.ts';
import { sessionHandlers } from './auth/routes.ts';
import { backupHandlers } from './backup/routes.ts';
import { explainDiskFault } from './disk-fault.ts';
import { drawHandlers } from './draws/routes.ts';
import { firstRunHandlers } from './first-run/routes.ts';
import type { Handler } from './http/handler.ts';
import { mountCall } from './http/mount-call.ts';
import { NOT_UNDERSTOOD } from './http/plain-words.ts';
import { exportHandlers } from './intake/export/routes.ts';
import { deskHandlers, importHandlers } from './intake/routes.ts';
import { log } from './log.ts';
import { leadHandlers } from './lead/routes.ts';
import { matchHandlers } from './matches/routes.ts';
import { messageHandlers } from './messages/routes.ts';
import { noteHandlers } from './notes/routes.ts';
import { pictureHandlers } from './pictures/routes.ts';
import { playerHandlers } from './players/routes.ts';
import { privateLinkHandlers } from './private-links/routes.ts';
import { publishingHandlers } from './publishing/routes.ts';
import { rankingHandlers } from './rankings/routes.ts';
import { restoreHandlers } from './restore/routes.ts';
import { createServices, type AppOptions } from './services.ts';
import { siteHandlers } from './site/routes.ts';
import { followShortLink, shortLinkHandlers } from './site/short-links.ts';
import { snapshotHandlers } from './snapshot/routes.ts';
import { statementHandlers } from './statements/routes.ts';
import { tournamentHandlers } from './tournaments/routes.ts';
import { typingHandlers } from './typing/routes.ts';
import { wikiPeopleHandlers } from './wiki/people/routes.ts';
import { followHandlers } from './wiki/routes.ts';
import { writeUpHandlers } from './write-ups/routes.ts';

function reported(error: Error, c: Context): ApiError {
  const diskFault = explainDiskFault(error);
  log.error(diskFault ?? 'A call failed.', { method: c.req.method, path: c.req.path, error });
  return diskFault
    ? new ApiError('unavailable', diskFault)
    : new ApiError('internal', 'The server failed, and saved nothing. Its log says why.');
}

function answerError(thrown: Error, c: Context): Response {
  const refusal = thrown instanceof ApiError ? thrown : reported(thrown, c);
  if (refusal.retryAfterSeconds) c.header('retry-after', `${refusal.retryAfterSeconds}`);
  return c.json(refusal.toBody(), refusal.status);
}

/** The API: every call of the route table, and the short links. */
export function createApp(options: AppOptions): Hono {
  const services = createServices(options);
  const handlers: { [Name in CallName]: Handler<Name> } = {
    ...articleHandlers(services),
    ...deskHandlers(services),
    ...drawHandlers(services),
    ...firstRunHandlers(services),
    ...followHandlers(services),
    ...importHandlers(services),
    ...exportHandlers(services),
    ...backupHandlers(services),
    ...leadHandlers(services),
    ...matchHandlers(services),
    ...messageHandlers(services),
    ...noteHandlers(services),
    ...pictureHandlers(services),
    ...playerHandlers(services),
    ...privateLinkHandlers(services),
    ...publishingHandlers(services),
    ...rankingHandlers(services),
    ...restoreHandlers(services),
    ...sessionHandlers(services),
    ...shortLinkHandlers(services),
    ...siteHandlers(services),
    ...snapshotHandlers(services),
    ...statementHandlers(services),
    ...tournamentHandlers(services),
    ...typingHandlers(services),
    ...wikiPeopleHandlers(services),
    ...writeUpHandlers(services),
  };

  const app = new Hono({ strict: false });
  const mount = <Name extends CallName>(name: Name): void =>
    mountCall(app, services, name, handlers[name]);
  for (const name of Object.keys(CALLS) as CallName[]) mount(name);
  app.get('/s/:code', (c) => c.redirect(followShortLink(services, c.req.param('code'))));
  app.notFound((c) => {
    const forPrograms = `There is no call ${c.req.method} ${c.req.path}. See /api/openapi.json.`;
    return answerError(new ApiError('not_found', NOT_UNDERSTOOD, { forPrograms }), c);
  });
  app.onError(answerError);
  return app;
}
