import { saveArticle } from './articles/save.ts';
import type { Store } from './db/store.ts';
import { explainDiskFault } from './disk-fault.ts';
import { log } from './log.ts';
import { saveMatch } from './matches/save.ts';
import { isCalendarBehind, turnCalendar } from './tournaments/calendar.ts';

const DRAFT_CHECK_MS = 1_000;
const TOURNAMENT_CHECK_MS = 60_000;

/* Pages never read the clock, so what time changes is saved like any other change. */

export async function publishDueDrafts(store: Store): Promise<void> {
  if ([store.matches, store.articles].every((table) => table.dueAt(store.now()).length === 0))
    return;
  await store.write(() => {
    for (const { id } of store.matches.dueAt(store.now())) saveMatch(store, { id });
    for (const { id } of store.articles.dueAt(store.now())) saveArticle(store, { id });
  });
}

export async function endLapsedLead(store: Store): Promise<void> {
  const hasLapsed = (): boolean => store.chosenLead.hasLapsedAt(store.now());
  // The owner may choose another while this write waits its turn.
  if (hasLapsed()) await store.write(() => hasLapsed() && store.chosenLead.end());
}

export async function followCalendar(store: Store): Promise<void> {
  if (!isCalendarBehind(store)) return;
  await store.write(() => turnCalendar(store));
}

/** Does the work now, which catches up after a restart, and then again as time passes. */
export function startClockWork(store: Store): () => void {
  const repeat = (work: (store: Store) => Promise<void>, everyMs: number): NodeJS.Timeout => {
    // A lasting fault is logged once, not at every try.
    let isFailing = false;
    const run = async (): Promise<void> => {
      try {
        await work(store);
        isFailing = false;
      } catch (error) {
        const message = explainDiskFault(error) ?? 'Timed work failed, and will be tried again.';
        if (!isFailing) log.error(message, { work: work.name, error });
        isFailing = true;
      }
    };
    void run();
    return setInterval(run, everyMs);
  };
  const timers = [
    repeat(publishDueDrafts, DRAFT_CHECK_MS),
    repeat(endLapsedLead, DRAFT_CHECK_MS),
    repeat(followCalendar, TOURNAMENT_CHECK_MS),
  ];
  return () => timers.forEach(clearInterval);
}
