import type { MatchRecord } from '../../api/records/match.ts';
import type { Store } from '../db/store.ts';

/** In words, what a match holds that is about its two players, and so cannot pass to others. */
export function workIn(store: Store, match: MatchRecord): string[] {
  const { tap, line } = store.notes.of(match.id);
  const held = {
    'a result': match.result,
    'a pick': match.predictionString,
    'a headline': match.headline,
    'a write-up': match.summary,
    statements: store.statements.ofMatch(match.id).length,
    'an unsent note': tap ?? line,
  };
  return Object.entries(held).flatMap(([words, value]) => (value ? words : []));
}

/** Whether nothing was ever added to a fixture, so that its draw could make it again as it is. */
export function isUntouched(store: Store, match: MatchRecord): boolean {
  const { id, date_known, schedule, court, source_url, pick_log, rank_one, rank_two } = match;
  return (
    match.from_draw &&
    date_known === 'event' &&
    schedule === 'scheduled' &&
    [court, source_url, rank_one, rank_two].every((value) => value === null) &&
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
