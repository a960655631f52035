import { badField } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { counted } from '../../../squash/text/wording.ts';
import { checkPublication } from '../saving/publication-form.ts';
import type { MatchForm } from './form.ts';

/** Refuses what the server would refuse less clearly, or would take in a way that was not meant. */
export function checkForm(base: MatchForm, form: MatchForm, now: Date): void {
  const { when, result, publication } = form;
  if (!form.tourn_id) throw badField('tourn_id', 'Choose a tournament.');
  if (!form.rndName) throw badField('rndName', 'Choose a round.');
  if (!form.id_name_one) throw badField('id_name_one', 'Choose or add player one.');
  if (!form.id_name_two) throw badField('id_name_two', 'Choose or add player two.');
  if (when.time && !when.day) throw badField('date_time', 'A time needs its day.');
  const hasResult = result.winner || result.score || result.minutes || result.status !== 'played';
  if (hasResult && ![form.id_name_one, form.id_name_two].includes(result.winner)) {
    throw badField('result.winner', 'Choose the winner, or clear the result.');
  }
  form.statements.forEach(({ text }, index) => {
    const excess = text.length - LIMITS.statementCharacters;
    if (excess <= 0) return;
    const fault = `Statement ${index + 1} is too long by ${counted(excess, 'character')}`;
    throw badField('statements', `${fault}, so nothing was saved or published. Shorten it.`);
  });
  checkPublication(base.publication, publication, now);
}

export function isOutside({ start_date, end_date }: TournamentRecord, day: string): boolean {
  return day !== '' && (day > end_date || day < (start_date ?? day));
}

/** The id in a preview's address, or a bare id. */
export function citedId(text: string): number | null {
  const digits = /(?:^#?|\/preview\/|\/admin\/update\/)(\d{1,9})(?:\/|$)/.exec(text.trim())?.[1];
  return Number(digits) || null;
}
