import type { Client } from '../api/client.ts';
import { ApiError } from '../api/errors.ts';
import { isPublic } from '../api/rules/record-rules.ts';
import { playerPath } from '../site/id-urls.ts';
import { PATHS } from '../site/paths.ts';
import type { LastSaved } from './last-saved.ts';

/** What visitors have of a save, once the site is level with it. */
export interface SavedStanding {
  state: 'public' | 'draft' | 'draft on a page' | 'timed' | 'no page' | 'pasted drafts';
  /** Null if visitors have no page of it. */
  path: string | null;
  publishAt?: string;
}

const SITE: SavedStanding = { state: 'public', path: PATHS.home };

async function ask(call: Client, saved: LastSaved): Promise<SavedStanding> {
  if (saved.kind === 'page') return { state: 'public', path: saved.path };
  if (saved.kind === 'pasted drafts') return { state: saved.kind, path: null };
  if (saved.kind === 'player') {
    const { has_page } = await call('getAppearances', { params: { id_name: saved.idName } });
    return has_page
      ? { state: 'public', path: playerPath(saved.idName) }
      : { state: 'no page', path: null };
  }
  const name = saved.kind === 'match' ? 'getMatch' : 'getArticle';
  const record = { from_draw: false, ...(await call(name, { params: { id: saved.id } })) };
  const path = isPublic(record) ? record.url : null;
  if (!record.draft) return { state: 'public', path };
  if (record.publish_at) return { state: 'timed', path, publishAt: record.publish_at };
  return { state: path ? 'draft on a page' : 'draft', path };
}

/** Asks afresh, since the clock or another device may have sent a draft out. */
export async function standingOf(call: Client, saved: LastSaved | null): Promise<SavedStanding> {
  try {
    return saved ? await ask(call, saved) : SITE;
  } catch (error) {
    if (error instanceof ApiError && error.code === 'not_found') return SITE;
    throw error;
  }
}
