import { badField } from '../../api/errors.ts';
import type { LeadPiece, LeadRecord, LeadState } from '../../api/records/lead.ts';
import { sortableInstant } from '../../squash/time/years.ts';
import { articleAt } from '../articles/article-at.ts';
import { checkYear } from '../db/check-year.ts';
import type { Store } from '../db/store.ts';
import type { Handlers } from '../http/handler.ts';
import { visibleMatch } from '../matches/read.ts';
import type { Services } from '../services.ts';

function pieceAt(
  store: Store,
  { kind, id }: LeadPiece,
): { title: string; draft: boolean; publish_at: string | null } {
  if (kind === 'article') return articleAt(store, id);
  const match = visibleMatch(store, id, true);
  return { ...match, title: match.headline || `${match.name_one} v ${match.name_two}` };
}

function leadState(store: Store): LeadState {
  const lead = store.chosenLead.get();
  if (!lead) return { lead: null };
  const { title, draft } = pieceAt(store, lead);
  return { lead: { ...lead, title, is_published: !draft } };
}

function saveLead(store: Store, input: LeadRecord): LeadState {
  const { publish_at } = pieceAt(store, input);
  checkYear('until', input.until);
  const until = sortableInstant(Date.parse(input.until));
  if (until <= store.now())
    throw badField('until', 'Choose a time to lead until that is still to come.');
  if (publish_at && until <= publish_at)
    throw badField('until', 'It would stop leading before it is published. Choose a later time.');
  store.chosenLead.put({ ...input, until });
  return leadState(store);
}

export function leadHandlers({ store }: Services): Handlers<'lead'> {
  return {
    getLead: () => leadState(store),
    saveLead: ({ input }) => store.write(() => saveLead(store, input)),
    async endLead() {
      await store.write(() => store.chosenLead.end());
      return { lead: null };
    },
  };
}
