import { PATHS } from '../../site/paths.ts';

/** Each with the other folders that belong to it. They never vary, so no change reaches every page. */
export const SECTIONS: { label: string; path: string; also: string[] }[] = [
  { label: 'Today', path: PATHS.today, also: [] },
  {
    label: 'Tournaments',
    path: PATHS.tournaments,
    also: ['/matches', '/preview', '/day', '/series', PATHS.calendar],
  },
  { label: 'Articles', path: PATHS.articles, also: [] },
  { label: 'Players', path: PATHS.players, also: [PATHS.compare, PATHS.rankings, PATHS.stats] },
  { label: 'Ratings', path: PATHS.ratings, also: [] },
  { label: 'Record', path: PATHS.record, also: [] },
];

/** The path of the section that a page is in, or else of its own first folder. */
export function sectionOf(path: string): string {
  const folder = `/${path.split('/')[1]}`;
  return SECTIONS.find(({ also }) => also.includes(folder))?.path ?? folder;
}
