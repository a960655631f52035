import type { MatchRecord } from '../../../api/records/match.ts';
import { holdsLine, withLine } from '../../../api/rules/note-rules.ts';
import { listed } from '../../../squash/text/wording.ts';
import { tappedText } from '../notes/taps.ts';
import type { DeskMatch } from './day.ts';

/** Only what changed is sent, so the rest of the match stays as it is. */
export interface Change {
  match: MatchRecord;
  isFromModel?: true;
  fields: { predictionString?: string; summary?: string; draft?: false };
}

function changeFor({ match, note: { tap, line }, pick, state }: DeskMatch): Change {
  const predictionString = tappedText(match, tap);
  return {
    match,
    ...(pick?.from_model && { isFromModel: true }),
    fields: {
      ...(predictionString !== null && { predictionString }),
      ...(!holdsLine(match.summary, line) && { summary: withLine(match.summary, line) }),
      ...(state === 'ready' && { draft: false }),
    },
  };
}

/** A save to a public match is public, so what is kept back for one stays in its note. */
export function changesIn(entries: DeskMatch[]): Change[] {
  return entries
    .filter(({ match, state }) => match.draft || state !== 'kept back')
    .map(changeFor)
    .filter(({ fields }) => Object.keys(fields).length > 0);
}

export function goesOut({ match, fields }: Change): boolean {
  return !match.draft || fields.draft === false;
}

/** All that the change saves or shows to readers for the first time. */
export function changeInWords(change: Change): string {
  const { match, fields, isFromModel } = change;
  const isNew = fields.draft === false;
  const pick = fields.predictionString ?? (isNew && match.predictionString);
  const parts = [
    pick && isFromModel ? `${pick} (the model’s pick)` : pick,
    fields.predictionString === '' && 'pick withdrawn',
    isNew && match.summary && 'its write-up',
    fields.summary && 'your line',
  ].filter((part): part is string => Boolean(part));
  return `${listed(parts) || 'no pick'}${goesOut(change) ? '' : ' (stays a draft)'}`;
}
