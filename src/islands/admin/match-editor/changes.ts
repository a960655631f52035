import { OWNERS_WORK } from '../../../api/fields/match.ts';
import type { SentInput } from '../../../api/call-types.ts';
import { publicationInput } from '../saving/publication-form.ts';
import { gistOfText, isSame } from '../saving/fields.ts';
import { changedFields, SIDES, type FieldName, type MatchForm } from './form.ts';

type StatementChanges = SentInput<'saveStatements'>['statements'];

/** Numbers go as they were typed: the server reads digits, and names the field otherwise. */
function inputFor(form: MatchForm, field: FieldName): object {
  const { when, publication, result } = form;
  switch (field) {
    case 'when':
      return { date_time: `${when.day} ${when.time}`.trim() };
    case 'publication':
      return publicationInput(publication);
    case 'result':
      return { result: result.winner ? result : null };
    case 'statements':
    case 'hiding':
      return {};
    default:
      return { [field]: form[field] };
  }
}

export function hasPreview(form: MatchForm): boolean {
  const written = OWNERS_WORK.map((name) => form[name]);
  return [...written, ...form.statements.map(({ text }) => text)].some(gistOfText);
}

/** Only what differs is sent, so that nothing else can be altered on its way through the form. */
export function matchChanges(base: MatchForm, form: MatchForm): SentInput<'saveMatch'> {
  const fields = new Set(changedFields(base, form));
  if (!base.id_name_one) fields.add('publication');
  // The server starts a new player afresh: it needs all that is typed, and fills in the rest.
  for (const side of SIDES.filter((each) => fields.has(`id_name_${each}`))) {
    for (const field of ['draw', `seed_${side}`, `rank_${side}`, `country_${side}`] as const) {
      if (form[field]) fields.add(field);
      else fields.delete(field);
    }
  }
  return Object.assign({}, ...[...fields].map((field) => inputFor(form, field)));
}

export function statementChanges(base: MatchForm, form: MatchForm): StatementChanges {
  const hiding = Object.entries(form.hiding).map(([key, hidden]) => ({ key, hidden }));
  if (isSame(base.statements, form.statements)) return hiding;

  const typed = form.statements.filter(({ text }) => gistOfText(text));
  const holds = (list: { id: number }[], id: number): boolean => list.some((s) => s.id === id);
  return [
    ...base.statements
      .filter(({ id }) => !holds(typed, id))
      .map(({ id }) => ({ id, remove: true })),
    ...typed.map(({ id, ...rest }) => ({ ...rest, id: holds(base.statements, id) ? id : null })),
    ...hiding,
  ];
}
