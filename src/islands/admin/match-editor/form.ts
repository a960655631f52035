import { byName, namesWith } from '../../../api/fields/field.ts';
import { MATCH_FIELDS } from '../../../api/fields/match.ts';
import type { MatchRecord, ResultRecord } from '../../../api/records/match.ts';
import { awaitsPreview, dateParts } from '../../../api/rules/record-rules.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import type { DrawName } from '../../../squash/model.ts';
import { differing } from '../saving/fields.ts';
import { publicationOf, type PublicationForm } from '../saving/publication-form.ts';

export const SIDES = ['one', 'two'] as const;
export type Side = (typeof SIDES)[number];

export const TEXT_FIELDS = namesWith(MATCH_FIELDS, 'inEditor');
export type TextField = (typeof TEXT_FIELDS)[number];

export interface TypedStatement {
  /** Below zero until it is saved. */
  id: number;
  text: string;
  subject: string | null;
  evidence: number[];
}

/** A match as it is typed. Values that only make sense together are one field. */
export interface MatchForm extends Record<TextField, string> {
  tourn_id: number | null;
  draw: DrawName | '';
  when: { day: string; time: string };
  schedule: MatchRecord['schedule'];
  publication: PublicationForm;
  result: { winner: string; score: string; minutes: string; status: ResultRecord['status'] };
  statements: TypedStatement[];
  /** The computed statements to hide or show again, by key. */
  hiding: Record<string, boolean>;
}
export type FieldName = keyof MatchForm;

function textsOf(match?: MatchRecord): Record<TextField, string> {
  return byName(TEXT_FIELDS, (field) => String(match?.[field] ?? ''));
}

export const EMPTY_FORM: MatchForm = {
  ...textsOf(),
  tourn_id: null,
  draw: '',
  when: { day: '', time: '' },
  schedule: 'scheduled',
  publication: { mode: 'draft', at: '' },
  result: { winner: '', score: '', minutes: '', status: 'played' },
  statements: [],
  hiding: {},
};
export const FIELD_NAMES = Object.keys(EMPTY_FORM) as FieldName[];

export function formOf(match: MatchRecord, statements: StatementRecord[]): MatchForm {
  const { publish_at, result } = match;
  // The first words on a draw's fixture start as a draft, as those on a new match do.
  const draft =
    match.draft ||
    (awaitsPreview(match) && statements.every(({ origin }) => origin === 'computed'));
  const { day, time } = dateParts(match);
  return {
    ...textsOf(match),
    tourn_id: match.tourn_id,
    draw: match.draw,
    when: { day: day ?? '', time: time ?? '' },
    schedule: match.schedule,
    publication: publicationOf({ draft, publish_at }),
    result: result
      ? {
          winner: result.winner,
          score: result.score,
          minutes: String(result.minutes ?? ''),
          status: result.status,
        }
      : EMPTY_FORM.result,
    statements: statements
      .filter((statement) => statement.origin === 'written')
      .map(({ id, text, subject, evidence }) => ({ id, text, subject, evidence })),
    hiding: {},
  };
}

export function changedFields(base: MatchForm, form: MatchForm): FieldName[] {
  return differing(FIELD_NAMES, base, form);
}
