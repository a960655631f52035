import { href, PATHS } from '../../site/paths.ts';
import { tournamentIds, type Archive } from '../../squash/archive.ts';
import { compareText, winnerOf } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { spanOf } from '../../squash/players/span.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { extremesOf, LEAST_RATED_MATCHES } from '../../squash/stats/extremes.ts';
import { leadersOf, LEAST_BIG_LEVEL, type Count } from '../../squash/stats/leaders.ts';
import { PLACES, type Feat, type Top } from '../../squash/stats/top.ts';
import { capitalised, DRAW_TITLES, numberInWords } from '../../squash/text/wording.ts';
import { named, type NamedPlayer } from '../ratings/places.ts';
import { manyPages, onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { switched, wholeOf, type Switched } from '../spoilers/index.ts';
import { matchGrounds, monthsOf, upsetGrounds, type Grounds } from './rows.ts';

/** Where both tours share the page. */
const FEW_PLACES = 5;

interface Kind {
  title: string;
  /** What it counts, given the words for what the archive spans. */
  note(span: string): string;
  top(archive: Archive, draw: DrawName): Top;
  grounds(site: Site, feat: Feat, draw: DrawName): Grounds;
  /** That of a single match's figure. */
  unit?: string;
}

export const statsPath = (draw?: DrawName): string =>
  draw ? `${PATHS.stats}/${draw}` : PATHS.stats;

/** With no player, the page of those whom a fresh result has brought into the table. */
export const featPath = (draw: DrawName, count: Count, playerId: string | null): string =>
  `${statsPath(draw)}/${count.replace(/[A-Z]/, '-$&').toLowerCase()}/${playerId ?? '_new'}`;

/** This morning's top ten. A page for anyone else would tell a result by being there. */
export const settledLeaders = derive((site: Site, draw: DrawName, count: Count): string[] =>
  switched(site, ({ archive }) => leadersOf(archive, draw, count))
    .hidden.slice(0, PLACES)
    .map(({ playerId }) => playerId),
);

/** Its matches have a page of their own, or the tables would grow with the archive. */
const counting = (count: Count): Pick<Kind, 'top' | 'grounds'> => ({
  top: (archive, draw) => leadersOf(archive, draw, count),
  grounds(site, feat, draw) {
    const hasPage = settledLeaders(wholeOf(site), draw, count).includes(feat.playerId);
    return {
      url: href(featPath(draw, count, hasPage ? feat.playerId : null)),
      detail: monthsOf(feat),
    };
  },
});

const KINDS = {
  titles: {
    title: 'Most titles',
    note: (span) => `At any level, in the events ${span}.`,
    ...counting('titles'),
  },
  bigTitles: {
    title: 'Most big titles',
    note: (span) => `At ${LEAST_BIG_LEVEL} level or above, in the events ${span}.`,
    ...counting('bigTitles'),
  },
  runs: {
    title: 'Longest winning streaks',
    note: (span) => `Each player’s best in the events ${span}. It stops where a match is missing.`,
    ...counting('runs'),
  },
  comebacks: {
    title: 'Most comebacks',
    note: (span) => `Wins from two games down, in the matches ${span}.`,
    ...counting('comebacks'),
  },
  upsets: {
    title: 'Biggest upsets',
    note: (span) =>
      `By the gap in our ratings on the day, once both players had ${LEAST_RATED_MATCHES} rated matches ${span}.`,
    top: (archive, draw) => extremesOf(archive, draw, 'upsets'),
    grounds: upsetGrounds,
    unit: 'points',
  },
  longest: {
    title: 'Longest matches',
    note: (span) => `Of the completed matches ${span} whose score bears out their time.`,
    top: (archive, draw) => extremesOf(archive, draw, 'longest'),
    grounds: matchGrounds,
    unit: 'minutes',
  },
} satisfies Record<string, Kind>;

type KindName = keyof typeof KINDS;

export interface StatsTable {
  kind: KindName;
  title: string;
  note: string;
  unit: string | null;
  rows: (Omit<NamedPlayer, 'url'> & Grounds & { place: number; figure: number })[];
  /** Of those who are level with the last row, but have no room. */
  more: string | null;
}

export interface StatsView {
  head: PageHead;
  title: string;
  tabs: { url: string; label: string; isCurrent: boolean }[];
  /** A tour with no table is left out. */
  tours: Switched<{ title: string; url: string; tables: StatsTable[] }[]>;
  isOneTour: boolean;
}

const firstDayIn = derive(
  (archive: Archive, id: number, draw: DrawName): string | undefined =>
    archive
      .matchesIn(id, draw)
      .flatMap((match) => (winnerOf(match) === null ? [] : match.when.day))
      .sort(compareText)[0],
);

const spanOfTour = derive((archive: Archive, draw: DrawName): string => {
  const days = tournamentIds(archive).flatMap((id) => firstDayIn(archive, id, draw) ?? []);
  return spanOf(days.sort(compareText).map((day) => ({ when: { day } })));
});

export const noteOf = (archive: Archive, draw: DrawName, kind: KindName): string =>
  KINDS[kind].note(spanOfTour(archive, draw));

const tableOf = derive(
  (site: Site, draw: DrawName, kind: KindName, places: number): StatsTable | [] => {
    const { title, top, grounds, unit }: Kind = KINDS[kind];
    const feats = top(site.archive, draw);
    const last = feats.slice(0, places).at(-1);
    if (!last) return [];
    const level = feats.slice(places).filter(({ figure }) => figure === last.figure).length;
    return {
      kind,
      title,
      note: noteOf(site.archive, draw, kind),
      unit: unit ?? null,
      rows: feats.slice(0, places).map((feat) => ({
        place: 1 + feats.findIndex(({ figure }) => figure === feat.figure),
        ...named(site.archive, feat.playerId),
        figure: feat.figure,
        ...grounds(site, feat, draw),
      })),
      more: level > 0 ? `${capitalised(numberInWords(level))} more on ${last.figure}.` : null,
    };
  },
);

/** One tour's, or the top of both. */
export function statsView(site: Site, only?: DrawName): StatsView {
  const title = only ? `${DRAW_TITLES[only]} statistics` : 'Statistics';
  const toursOf = (each: Site): StatsView['tours']['shown'] =>
    (only ? [only] : DRAW_NAMES).flatMap((draw) => {
      const tables = (Object.keys(KINDS) as KindName[]).flatMap((kind) =>
        tableOf(each, draw, kind, only ? PLACES : FEW_PLACES),
      );
      const tour = { title: `${DRAW_TITLES[draw]} tour`, url: href(statsPath(draw)), tables };
      return tables.length > 0 ? tour : [];
    });
  return {
    head: pageHead(site, {
      title,
      description: `Titles, winning streaks, comebacks, upsets and the longest matches in ${only ? `${only}’s ` : ''}squash.`,
      path: statsPath(only),
    }),
    title,
    tabs: [undefined, ...DRAW_NAMES].map((draw) => ({
      url: href(statsPath(draw)),
      label: draw ? capitalised(draw) : 'Both tours',
      isCurrent: draw === only,
    })),
    tours: switched(site, toursOf),
    isOneTour: only !== undefined,
  };
}

export const STATS = onePage(PATHS.stats, (site) => statsView(site), { sitemap: 1 });

export const TOUR_STATS = manyPages({
  pattern: `${PATHS.stats}/[draw]`,
  items: () => [...DRAW_NAMES],
  address: (draw) => statsPath(draw),
  view: (site, { draw }) => statsView(site, draw as DrawName),
});
