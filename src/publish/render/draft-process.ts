// Renders one draft. The process then ends, so no page of a release can come to show it.
import type { Draft } from '../../api/records/draft.ts';
import { loadBundle } from './load-bundle.ts';
import type { DraftReply, DraftRequest } from './protocol.ts';

process.on('disconnect', () => process.exit());

async function answer(bundle: string, draft: Draft): Promise<DraftReply> {
  const { renderDraft } = await loadBundle(bundle);
  return { html: await renderDraft(draft) };
}

process.on('message', async ({ bundle, draft }: DraftRequest) => {
  process.send?.(await answer(bundle, draft).catch((error: Error) => ({ error: error.message })));
});
