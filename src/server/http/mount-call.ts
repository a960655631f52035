import type { Context, Hono } from 'hono';
import { CALL_SCHEMAS, type CallSchema } from '../../api/call-schemas.ts';
import { CALLS, isWrite, type Call, type CallName } from '../../api/calls.ts';
import { LIMITS } from '../../api/limits.ts';
import { handlersWhileHeld, heldRefusal } from '../publishing/while-held.ts';
import type { Services } from '../services.ts';
import { isPublisher } from '../snapshot/queues.ts';
import { readBytes, readChunks, readJson } from './body.ts';
import { checked, refuseMisspeltFields } from './check-input.ts';
import type { CheckedRequest, Handlers } from './handler.ts';

const SESSION_PATH = CALLS.logIn.path;

/** These read the archive in memory, and would block if they had to load it themselves. */
const READS_ARCHIVE = new Set<CallName>([
  'getMatches',
  'getMatch',
  'getMatchStatements',
  'checkPlayers',
  'saveMatch',
  'saveMatches',
  'saveStatements',
  'restoreMatch',
  'getStaleWriteUps',
  'confirmWriteUps',
]);

/** No credentials come with these, so any site may make a visitor's calls. */
const CROSS_ORIGIN = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'content-type',
  'access-control-max-age': '86400',
};

async function readInput(c: Context, call: Call, schema: CallSchema): Promise<unknown> {
  if (schema.fileBytes) return (schema.isStreamed ? readChunks : readBytes)(c, schema.fileBytes);
  if (!schema.input) return undefined;
  const limit = call.who === 'owner' ? LIMITS.jsonBytes : LIMITS.visitorBytes;
  const body = await readJson(c, limit);
  refuseMisspeltFields(schema.input, body);
  return checked(schema.input, body);
}

/** Every call goes through the same gates in the same order: role, hold, rate, size, input. */
export function mountCall<Name extends CallName>(
  app: Hono,
  services: Services,
  name: Name,
  handlers: Handlers<CallName>,
): void {
  const { store, published, publishing, ownerCheck, clientAddress, visitorWrites } = services;
  const whileHeld = handlersWhileHeld(services, handlers)[name];
  const call: Call = CALLS[name];
  const schema: CallSchema = CALL_SCHEMAS[name];
  const isForVisitors = call.who === 'anyone' && call.path !== SESSION_PATH;
  if (isForVisitors) app.options(call.path, (c) => c.body(null, 204, CROSS_ORIGIN));

  app.on(call.method, call.path, async (c) => {
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    if (isForVisitors) c.header('access-control-allow-origin', '*');

    const refusal = ownerCheck.refusal(c, { isWrite: isWrite(call) });
    if (refusal && call.who === 'owner') throw refusal;
    const isVisitor = Boolean(refusal) && !isPublisher(c.req.query(), services.commandKey);
    const isHeld = (): boolean => isVisitor && publishing.status().state === 'held';
    if (!whileHeld && isHeld()) throw heldRefusal();
    if (refusal && isForVisitors && isWrite(call)) visitorWrites.count(clientAddress(c));

    const params = schema.params && checked(schema.params, { ...c.req.query(), ...c.req.param() });
    const input = await readInput(c, call, schema);
    if (READS_ARCHIVE.has(name)) {
      // A write first lets any import ahead of it end.
      await (isWrite(call) ? store.exclusive(published.ready) : published.ready());
    }
    const request = { params, input, isOwner: !refusal, c } as CheckedRequest<Name>;
    using duringCall = new DisposableStack();
    if (!refusal && isWrite(call))
      duringCall.defer(store.onChange(() => publishing.noteOwnersChange?.()));
    const answer: unknown = await (whileHeld && isHeld() ? whileHeld : handlers[name])(request);
    // A long reply may have been asked for before the rollback.
    if (!whileHeld && isHeld()) throw heldRefusal();
    return answer instanceof Response ? answer : c.json(answer as object);
  });
}
