import type { ImportReport } from '../../../../api/records/import.ts';
import type { Store } from '../../../db/store.ts';
import type { ExportedArchive } from '../../rows/exported-records.ts';
import type { ExportedIds } from '../exported-ids.ts';

/** What the steps of importing a JSON export share. */
export interface Arrival {
  store: Store;
  archive: ExportedArchive;
  ids: ExportedIds;
  report: ImportReport;
  /** Nobody has worked on these since the starter archive brought them, so the file's are newer. */
  asStarted: Record<'player' | 'tournament' | 'match', ReadonlySet<string | number>>;
}

export function tell({ report }: Arrival, line: number, messages: string[]): void {
  for (const message of messages) report.problems.push({ line, message });
}

/** A text with the ids that its cards and links have here. It tells of those that lead nowhere. */
export function followed(arrival: Arrival, line: number, title: string, exported: string): string {
  const { text, loss } = arrival.ids.follow(exported);
  if (loss) tell(arrival, line, [`${title} ${loss}`]);
  return text;
}

/** A timed draft whose time has passed would go out unread, so it comes back with no time. */
export function isOverdue(
  { store }: Arrival,
  { publish_at }: { publish_at?: string | null | undefined },
): boolean {
  return Date.parse(publish_at ?? '') <= store.clock().getTime();
}

export const STAYS_A_DRAFT = 'was timed for a moment that has passed, and stays a draft.';
