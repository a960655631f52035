import type { FirstDraft } from '../../../api/records/write-up.ts';
import { changedFields, type FieldName, type MatchForm } from './form.ts';
import type { EditorState } from './state.ts';

/** What a story is worked out from. The server knows them only as they were last saved. */
const TOLD_FROM: FieldName[] = [
  ...(['tourn_id', 'draw', 'rndName', 'when', 'hiding'] as const),
  ...(['id_name_one', 'id_name_two', 'seed_one', 'seed_two'] as const),
  ...(['rank_one', 'rank_two', 'country_one', 'country_two'] as const),
];

export function isSavedEnoughToDraft({ saved, base, form }: EditorState): boolean {
  return saved !== null && !changedFields(base, form).some((field) => TOLD_FROM.includes(field));
}

/** Adds to what is typed and replaces none of it. A second tap adds nothing. */
export function withFirstDraft({ headline, summary }: MatchForm, draft: FirstDraft): FirstDraft {
  const fresh = draft.summary.split('\n\n').filter((paragraph) => !summary.includes(paragraph));
  return {
    headline: headline.trim() ? headline : draft.headline,
    summary:
      fresh.length > 0 ? [summary.trimEnd(), ...fresh].filter(Boolean).join('\n\n') : summary,
  };
}
