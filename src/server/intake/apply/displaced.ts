import type { ImportReport } from '../../../api/records/import.ts';
import { advanceTouchedDraws } from '../../draws/advance.ts';
import { playersOf } from '../../draws/survey.ts';
import { matchTitle } from '../../matches/read.ts';
import type { Plan } from '../plan/plan.ts';
import { differences, matchAccount } from './differences.ts';
import { noteChange } from './report.ts';

/** Advances the draws, and reports each fixture of the owner's that this re-pairs or takes away. */
export function advanceDraws({ store, rows, notes }: Plan, { changes }: ImportReport): void {
  for (const { before, after } of advanceTouchedDraws(store)) {
    const title = matchTitle(store, before);
    const { Day, Time, Court } = matchAccount(before);
    const Match = `${before.name_one} v ${before.name_two}`;
    const next = after && `${after.name_one} v ${after.name_two}`;
    const found = next
      ? differences({ Match }, { Match: next })
      : differences({ Match, Day, Time, Court }, {});
    const cause = rows.find(
      ({ record, change }) =>
        change !== 'unchanged' &&
        record.tourn_id === before.tourn_id &&
        playersOf(record).some((id) => playersOf(before).includes(id)),
    );
    const line = cause?.line ?? 1;
    noteChange(changes.updates, { title, line, differences: found });
    const details = [Day, Time, Court].filter(Boolean).join(', ');
    const fate = next ? `becomes ${next}` : 'goes to the trash';
    notes.push({ line, message: `The fixture ${Match}${details && ` (${details})`} ${fate}.` });
  }
}
