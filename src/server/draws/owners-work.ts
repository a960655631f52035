import { MATCH_FIELDS, MATCH_TEXTS, OWNERS_WORK } from '../../api/fields/match.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import type { Store } from '../db/store.ts';

/** In words, what a match holds that is about its two players, and so cannot pass to others. */
export function workIn(store: Store, match: MatchRecord): string[] {
  const { tap, line } = store.notes.of(match.id);
  const work = {
    'a result': match.result,
    ...Object.fromEntries(OWNERS_WORK.map((name) => [MATCH_FIELDS[name].work, match[name]])),
    'a lead picture': match.lead_picture,
    statements: store.statements.ofMatch(match.id).length,
    'an unsent note': tap ?? line,
  };
  return Object.entries(work).flatMap(([words, value]) => (value ? words : []));
}

/** Whether nothing was ever added to a fixture, so that its draw could make it again as it is. */
export function isUntouched(store: Store, match: MatchRecord): boolean {
  const { id, date_known, schedule, pick_log, rank_one, rank_two } = match;
  return (
    match.from_draw &&
    date_known === 'event' &&
    schedule === 'scheduled' &&
    [rank_one, rank_two, ...MATCH_TEXTS.map((name) => match[name])].every((value) => !value) &&
    !pick_log?.changes.length &&
    workIn(store, match).length === 0 &&
    !store.references.holdsMatch(id)
  );
}

/** Takes away a fixture that holds no work. One with a time, a court or a past goes to the trash. */
export function withdrawFixture(store: Store, match: MatchRecord): void {
  if (isUntouched(store, match)) store.matches.remove(match.id);
  else store.matches.moveToTrash(match.id, store.now());
}
