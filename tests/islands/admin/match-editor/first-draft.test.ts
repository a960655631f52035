import { expect, test } from 'vitest';
import { withFirstDraft } from '../../../../src/islands/admin/match-editor/first-draft.ts';
import { EMPTY_FORM } from '../../../../src/islands/admin/match-editor/form.ts';

const DRAFT = { headline: 'One meets Two', summary: 'First.\n\nSecond.' };

test('a first draft fills an empty form', () => {
  expect(withFirstDraft(EMPTY_FORM, DRAFT)).toEqual(DRAFT);
});

test('it goes under what is typed, and only once', () => {
  const drafted = withFirstDraft({ ...EMPTY_FORM, headline: 'Mine', summary: 'Typed.\n' }, DRAFT);
  expect(drafted).toEqual({ headline: 'Mine', summary: 'Typed.\n\nFirst.\n\nSecond.' });
  expect(withFirstDraft({ ...EMPTY_FORM, ...drafted }, DRAFT)).toEqual(drafted);
});
