import {
  mapReferences,
  NO_ID,
  NUMBERED_KINDS,
  referencesIn,
  SAME_IDS,
  type IdMap,
} from '../../api/writing/references.ts';
import type { ImportReport } from '../../api/records/import.ts';
import type { Store } from '../db/store.ts';
import type { StoredText } from './stored-texts.ts';

interface Arrival {
  /** The texts that the file brings. */
  texts: string[];
  siteUrl: string | undefined;
}

const keyOf = ({ place, key, text }: StoredText): string => `${place} ${key} ${text}`;

/**
 * A file may give its own record the id of one that was deleted here for good. A card or link
 * that was left behind must not come to show it, unless the file has that very text.
 */
export function keepingDeadReferencesDead(
  store: Store,
  { texts, siteUrl }: Arrival,
  work: () => ImportReport,
): ImportReport {
  const before = store.texts.all({ withHistory: true });
  const brought = new Set(texts);
  const named = referencesIn(
    before.map(({ text }) => text),
    siteUrl,
  );
  const shared = before.filter(
    ({ place, text }) => (place === 'writeUp' || place === 'article') && brought.has(text),
  );
  const vouched = referencesIn(
    shared.map(({ text }) => text),
    siteUrl,
  );
  const dead = NUMBERED_KINDS.map((kind) => ({
    kind,
    ids: [...named[kind].difference(vouched[kind])].filter((id) => !store.texts.isTaken(kind, id)),
  }));

  const report = work();

  const emptied: IdMap = { ...SAME_IDS };
  let hasRevived = false;
  for (const { kind, ids } of dead) {
    const taken = new Set(ids.filter((id) => store.texts.isTaken(kind, id)));
    emptied[kind] = (id): number => (taken.has(id) ? NO_ID : id);
    hasRevived ||= taken.size > 0;
  }
  if (!hasRevived) return report;

  const older = new Set(before.map(keyOf));
  let isNoticeable = false;
  store.texts.rewrite(
    (stored) => {
      // Undoing this very import must not bring the card back either.
      if (stored.place !== 'historyBefore' && !older.has(keyOf(stored))) return stored.text;
      const text = mapReferences(stored.text, emptied, siteUrl);
      isNoticeable ||= text !== stored.text && ['writeUp', 'article'].includes(stored.place);
      return text;
    },
    { withHistory: true },
  );
  const message =
    'A text in the archive has a card or link whose subject was deleted, and this file brings a record with the same number. The card or link stays empty.';
  if (isNoticeable) report.problems.push({ line: 1, message });
  return report;
}
