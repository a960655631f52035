import { LOCALE } from '../../site/constants.ts';
import { listed } from '../../squash/text/wording.ts';
import type { BlogReport, Difference, ImportProgress, ReportedChanges } from '../records/import.ts';

/* Apart from the schemas, so that browsers need not load zod. */

/** The lists of a report, in the order in which the admin and the command line show them. */
export const CHANGE_HEADINGS: [keyof ReportedChanges, string][] = [
  ['new_tournaments', 'New tournaments'],
  ['new_players', 'New players'],
  ['updates', 'Updates'],
  ['new_matches', 'New matches'],
  ['new_rankings', 'New ranking lists'],
  ['new_articles', 'New articles'],
];

const figure = (count: number): string => count.toLocaleString(LOCALE);

const STAGES = { reading: 'Reading posts', pictures: 'Bringing pictures', saving: 'Placing posts' };

export function progressInWords({ stage, done, total }: ImportProgress): string {
  return total > 0
    ? `${STAGES[stage]}: ${figure(done)} of ${figure(total)}`
    : 'Opening the export…';
}

/** What became of a blog, or would, beyond the counts. */
export function blogInWords({ platform, drafts, timed, left_out, pictures }: BlogReport): string[] {
  const counts = [
    ['Drafts', drafts],
    ['Timed', timed],
    ['Pictures', pictures.brought],
    ['Pictures left for another import', pictures.waiting],
  ] as const;
  const stated = counts.flatMap(([name, count]) => (count > 0 ? `${name}: ${figure(count)}.` : []));
  return [
    [`A ${platform} export.`, ...stated].join(' '),
    ...(left_out.length > 0 ? [`Not imported: ${listed(left_out)}.`] : []),
  ];
}

export function oldAndNew(difference: Difference): [string, string] {
  return [difference.old || 'none', difference.new || 'none'];
}

/** Whether what was given to import is an article's address, and not a file or its text. */
export const isAddress = (text: string): boolean => /^https?:\/\/[^\n]+$/i.test(text.trim());
