import { dirname } from 'node:path';
import pLimit from 'p-limit';
import { ApiError } from '../../api/errors.ts';
import type { Draft } from '../../api/records/draft.ts';
import { startChild, type ChildOrder } from '../child.ts';
import type { DraftReply, DraftRequest } from './protocol.ts';
import { findOwnBundle } from './renderer.ts';

const LONGEST_RENDER_MS = 60_000;
const MOST_KEPT = 20;

async function renderApart(order: ChildOrder, draft: Draft): Promise<string> {
  const bundle = await findOwnBundle(order.workspace, order.site.siteUrl);
  if (!bundle)
    throw new ApiError('unavailable', 'The site is being built. Try again in a minute.', {
      retryAfterSeconds: 60,
    });
  const end = new AbortController();
  const signal = AbortSignal.any([end.signal, AbortSignal.timeout(LONGEST_RENDER_MS)]);
  // A new renderer empties its own folder.
  const place = { ...order, workspace: dirname(order.workspace), signal };
  const child = startChild<DraftRequest, DraftReply>('./render/draft-process.ts', place);
  try {
    return (await child.ask({ bundle, draft })).html as string;
  } finally {
    end.abort();
  }
}

/**
 * Gives a draft's page as it would be published. Each is made by a process that reads the whole
 * archive, so they are made one at a time, and kept until the draft or the archive changes.
 */
export function draftPages(
  order: ChildOrder,
  savedRevision: () => number,
): (draft: Draft) => Promise<string> {
  const inTurn = pLimit(1);
  const kept = new Map<string, string>();
  return (draft) =>
    inTurn(async () => {
      const key = JSON.stringify([savedRevision(), draft]);
      const html = kept.get(key) ?? (await renderApart(order, draft));
      if (kept.size >= MOST_KEPT) kept.clear();
      kept.set(key, html);
      return html;
    });
}
