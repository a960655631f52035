import { atom } from 'nanostores';
import type { Output, SentInput } from '../api/call-types.ts';
import type { Route } from '../api/routes/route.ts';
import { PATHS } from '../site/paths.ts';

/** A page that is known to be public, or a record whose standing only the server can tell. */
export type LastSaved =
  | { kind: 'page'; path: string }
  | { kind: 'match' | 'article'; id: number }
  | { kind: 'player'; idName: string }
  | { kind: 'pasted drafts' };

/** What this tab saved last. */
export const $lastSaved = atom<LastSaved | null>(null);

const page = (path: string = PATHS.home): LastSaved => ({ kind: 'page', path });
const match = ({ id, draft, url }: Output<'saveMatchPicture'>): LastSaved =>
  draft ? { kind: 'match', id } : page(url);
const article = ({ id, draft, url }: Output<'saveArticle'>): LastSaved =>
  draft ? { kind: 'article', id } : page(url);
const player = ({ id_name }: Output<'savePlayer'>): LastSaved => ({
  kind: 'player',
  idName: id_name,
});

/** How to read the answer of a write, by what its declaration says that it saves. */
const READERS: Record<
  NonNullable<Route['saves']>,
  (answer: never, input: never) => LastSaved | null
> = {
  match,
  article,
  player,
  tournament: ({ url }: Output<'saveTournament'>) => page(url),
  // The first with a page stands for all.
  matches(all: Output<'saveMatches'>) {
    const first = all.find(({ draft }) => !draft) ?? all[0];
    return first ? match(first) : page();
  },
  // They are as public as their match, of which the answer says nothing.
  statements: (_answer, { match_id }: SentInput<'saveStatements'>) => ({
    kind: 'match',
    id: Number(match_id),
  }),
  picture(holder: Output<'restorePicture'>) {
    if ('id_name' in holder) return player(holder);
    if ('rndName' in holder) return match(holder);
    return 'draft' in holder ? article(holder) : page(holder.url);
  },
  paste: ({ draft_ids }: Output<'confirmPaste'>) =>
    draft_ids.length > 0 ? { kind: 'pasted drafts' } : page(),
  'no record': () => null,
};

export function noteSaved(saves: Route['saves'], answer: unknown, input?: unknown): void {
  const saved = saves ? READERS[saves](answer as never, input as never) : page();
  if (saved) $lastSaved.set(saved);
}
