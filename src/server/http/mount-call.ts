import type { Context, Hono } from 'hono';
import { CALLS, type CallName } from '../../api/calls.ts';
import { bodyLimit, type Call } from '../../api/calls/declare.ts';
import { ApiError } from '../../api/errors.ts';
import { isWrite } from '../../api/routes/route.ts';
import type { Services } from '../services.ts';
import { isPublisher } from '../snapshot/queues.ts';
import { readBytes, readChunks, readFileOfKind, readJson } from './body.ts';
import { checked, refuseMisspeltFields } from './check-input.ts';
import type { CheckedRequest, Handler } from './handler.ts';

/** No credentials come with these, so any site may make a visitor's calls. */
const CROSS_ORIGIN = {
  'access-control-allow-origin': '*',
  'access-control-allow-headers': 'content-type',
  'access-control-max-age': '86400',
};

const heldRefusal = (): ApiError =>
  new ApiError(
    'unavailable',
    'The site is rolled back, so only its pages can be read until its owner resumes publishing.',
    { retryAfterSeconds: 60 },
  );

async function readInput(c: Context, call: Call): Promise<unknown> {
  if (call.fileBytes && call.limitOf) return readFileOfKind(c, call.fileBytes, call.limitOf);
  if (call.fileBytes) return (call.isStreamed ? readChunks : readBytes)(c, call.fileBytes);
  if (!call.input) return undefined;
  const body = await readJson(c, bodyLimit(call));
  refuseMisspeltFields(call.input, body);
  return checked(call.input, body);
}

/** Every call goes through the same gates in the same order: role, hold, rate, size, input. */
export function mountCall<Name extends CallName>(
  app: Hono,
  services: Services,
  name: Name,
  handler: Handler<Name>,
): void {
  const { store, published, publishing, ownerCheck, clientAddress, visitorWrites } = services;
  const call: Call = CALLS[name];
  const isForVisitors = call.who === 'anyone' && !call.isSameOrigin;
  if (isForVisitors) app.options(call.path, (c) => c.body(null, 204, CROSS_ORIGIN));

  app.on(call.method, call.path, async (c) => {
    c.header('cache-control', 'no-store');
    c.header('x-content-type-options', 'nosniff');
    if (isForVisitors) c.header('access-control-allow-origin', '*');

    const refusal = ownerCheck.refusal(c, { isWrite: isWrite(call) });
    if (refusal && call.who === 'owner') throw refusal;
    const isVisitor = Boolean(refusal) && !isPublisher(c.req.query(), services.commandKey);
    const isHeld = (): boolean => isVisitor && publishing.status().state === 'held';
    if (!call.answersWhileHeld && isHeld()) throw heldRefusal();
    if (refusal && isForVisitors && isWrite(call)) visitorWrites.count(clientAddress(c));

    const params = call.params && checked(call.params, { ...c.req.query(), ...c.req.param() });
    const input = await readInput(c, call);
    if (call.readsArchive) {
      // A write first lets any import ahead of it end.
      await (isWrite(call) ? store.exclusive(published.ready) : published.ready());
    }
    const request = {
      params,
      input,
      isOwner: !refusal,
      isHeld: isHeld(),
      c,
    } as CheckedRequest<Name>;
    using duringCall = new DisposableStack();
    if (!refusal && isWrite(call))
      duringCall.defer(store.onChange(() => publishing.noteOwnersChange?.()));
    const answer: unknown = await handler(request);
    // A long reply may have been asked for before the rollback.
    if (!call.answersWhileHeld && isHeld()) throw heldRefusal();
    return answer instanceof Response ? answer : c.json(answer as object);
  });
}
