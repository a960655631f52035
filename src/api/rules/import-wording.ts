import type { Difference, ReportedChanges } from '../records/import.ts';

/* Apart from the schemas, so that browsers need not load zod. */

/** The lists of a report, in the order in which the admin and the command line show them. */
export const CHANGE_HEADINGS: [keyof ReportedChanges, string][] = [
  ['new_tournaments', 'New tournaments'],
  ['new_players', 'New players'],
  ['updates', 'Updates'],
  ['new_matches', 'New matches'],
  ['new_rankings', 'New ranking lists'],
];

export function oldAndNew(difference: Difference): [string, string] {
  return [difference.old || 'none', difference.new || 'none'];
}

/** Whether what was given to import is an article's address, and not a file or its text. */
export const isAddress = (text: string): boolean => /^https?:\/\/[^\n]+$/i.test(text.trim());
