import { compareFields, gistOfText, type Comparison, type Typing } from '../saving/fields.ts';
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

export function compareMatch(typing: Typing<MatchForm>, saved: MatchForm): Comparison<MatchForm> {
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

  return { taken, clashes, combined: isCombined ? { statements: both.statements } : {} };
}
