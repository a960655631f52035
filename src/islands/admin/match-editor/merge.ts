import { compareFields, fieldsOf, gistOfText, type Typing } from '../saving/fields.ts';
import { FIELD_NAMES, type FieldName, type MatchForm } from './form.ts';
import { gistOfStatement, mergeStatements } from './merge-statements.ts';
import { hasReplacement, isSamePair } from './players.ts';

function gistOf(form: MatchForm, field: FieldName): unknown {
  if (field === 'statements') {
    return form.statements.filter(({ text }) => gistOfText(text)).map(gistOfStatement);
  }
  if (field === 'result') {
    const { winner, score, minutes, status } = form.result;
    return [winner, score.match(/\d+/g), Number(minutes), status];
  }
  const value = form[field];
  if (typeof value !== 'string') return value;
  return gistOfText(field.startsWith('country') ? value.toUpperCase() : value);
}

/**
 * Carries typing over to a newer save. Only a field that both sides changed, each in its own way,
 * clashes; it keeps its old base, so that it clashes again until the owner has chosen.
 */
export function merge(
  typing: Typing<MatchForm>,
  saved: MatchForm,
): Typing<MatchForm> & { clashes: FieldName[] } {
  const { base, form, unanswered } = typing;
  const { taken, clashes } = compareFields(FIELD_NAMES, typing, saved, gistOf);

  const both = mergeStatements(base.statements, saved.statements, form.statements);
  const isCombined = clashes.includes('statements') && !both.hasClash;
  if (isCombined) clashes.splice(clashes.indexOf('statements'), 1);

  // A pick typed for two players must not pass unseen to another pair.
  const isPickStranded =
    hasReplacement(base, saved) &&
    ![form, ...unanswered].some((own) => isSamePair(own, saved)) &&
    ![base.predictionString, saved.predictionString].includes(form.predictionString);
  if (isPickStranded && !clashes.includes('predictionString')) clashes.push('predictionString');

  return {
    base: { ...saved, ...fieldsOf(base, clashes) },
    form: {
      ...form,
      ...fieldsOf(saved, taken),
      ...(isCombined && { statements: both.statements }),
    },
    unanswered,
    clashes,
  };
}
