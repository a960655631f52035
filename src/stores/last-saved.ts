import { atom } from 'nanostores';
import { PATHS } from '../site/paths.ts';

/** A page that is known to be public, or a record whose standing only the server can tell. */
export type LastSaved =
  | { kind: 'page'; path: string }
  | { kind: 'match' | 'article'; id: number }
  | { kind: 'player'; idName: string }
  | { kind: 'pasted drafts' };

/** What this tab saved last. */
export const $lastSaved = atom<LastSaved | null>(null);

/** The fields that tell the answers of writes apart. */
interface Answer {
  id?: number;
  url?: string;
  draft?: boolean;
  from_draw?: boolean;
  tells_results?: boolean;
  id_name?: string;
  gender?: number;
  draft_ids?: number[];
}

function savedIn(answer: Answer): LastSaved {
  const { id, url, draft, id_name } = answer;
  if (draft && id && 'from_draw' in answer) return { kind: 'match', id };
  if (draft && id && 'tells_results' in answer) return { kind: 'article', id };
  if (id_name && 'gender' in answer) return { kind: 'player', idName: id_name };
  if (answer.draft_ids?.length) return { kind: 'pasted drafts' };
  return { kind: 'page', path: (!draft && url) || PATHS.home };
}

/** Of several records, the first with a page stands for all. */
export function noteSaved(answer: unknown): void {
  const records = [answer ?? {}].flat() as Answer[];
  $lastSaved.set(savedIn(records.find(({ url, draft }) => url && !draft) ?? records[0] ?? {}));
}
