import { PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { listsOf } from '../../squash/tour/rankings/index.ts';
import { longDay } from '../dates.ts';
import {
  climbsFrom,
  laterPages,
  named,
  paged,
  pagedHead,
  pagesFor,
  type TableView,
  type WholeTable,
} from '../ratings/places.ts';
import { onePage } from '../route.ts';
import type { PageHead, Site } from '../site.ts';

export interface RankingsView {
  head: PageHead;
  rankings: TableView[];
}

const rankingsOf = derive((archive: Archive, draw: DrawName): WholeTable | [] => {
  const [list, before] = listsOf(archive, draw).slice(-2).reverse();
  if (!list) return [];
  const climbOf = climbsFrom(before?.entries.map(({ playerId, rank }) => [playerId, rank]));
  const depthBefore = before?.entries.at(-1)?.rank ?? 0;
  const hasPoints = list.entries.some(({ points }) => points !== null);
  return {
    id: draw,
    title: `${DRAW_TITLES[draw]} world rankings`,
    note: `The list of ${longDay(list.date)}${before ? `, with places moved since ${longDay(before.date)}` : ''}.`,
    headings: hasPoints ? ['Points'] : [],
    rows: list.entries.map(({ playerId, rank, points }) => {
      const climb = climbOf(playerId, rank);
      return {
        place: rank,
        ...named(archive, playerId),
        // A shorter list before says nothing of those below its end.
        climb: climb === 'new' && rank > depthBefore ? null : climb,
        figures: hasPoints ? [points?.toLocaleString('en-GB') ?? '–'] : [],
      };
    }),
  };
});

const lastPage = derive(({ archive }: Site): number =>
  pagesFor(
    Math.max(...DRAW_NAMES.map((draw) => listsOf(archive, draw).at(-1)?.entries.length ?? 0)),
  ),
);

export function rankingsView(site: Site, page = 1): RankingsView {
  const paging = { path: PATHS.rankings, page, last: lastPage(site) };
  const tables = DRAW_NAMES.flatMap((draw) => rankingsOf(site.archive, draw));
  return {
    head: pagedHead(
      site,
      paging,
      'World rankings',
      'The latest squash world rankings, with who has moved.',
    ),
    rankings: paged(tables, paging),
  };
}

export const RANKINGS = onePage(PATHS.rankings, (site) => rankingsView(site), { sitemap: 1 });
export const LATER_RANKINGS = laterPages(PATHS.rankings, lastPage, rankingsView);
