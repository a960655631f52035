import { href, PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { featOf, leadersOf, type Count } from '../../squash/stats/leaders.ts';
import { PLACES, type Feat } from '../../squash/stats/top.ts';
import { counted, DRAW_TITLES } from '../../squash/text/wording.ts';
import { named, type NamedPlayer } from '../ratings/places.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { freshTournaments, switched, type Switched } from '../spoilers/index.ts';
import { eventsOf, monthsOf, type EventWins } from './rows.ts';
import { featPath, noteOf, settledLeaders, statsPath } from './stats.ts';

const WORDS: Record<Count, { title: string; unit: string }> = {
  titles: { title: 'titles', unit: 'title' },
  bigTitles: { title: 'big titles', unit: 'big title' },
  runs: { title: 'longest winning streak', unit: 'win' },
  comebacks: { title: 'comebacks', unit: 'comeback' },
};

type Figure = [draw: DrawName, count: Count, playerId: string | null];

export interface FeatView {
  head: PageHead;
  title: string;
  tour: { title: string; url: string };
  /** A side of the switch may have none. */
  feats: Switched<(NamedPlayer & { summary: string; note: string; events: EventWins[] })[]>;
}

const figuresOf = derive((site: Site): Figure[] => {
  const newcomers = freshTournaments(site).length > 0 ? [null] : [];
  return DRAW_NAMES.flatMap((draw) =>
    (Object.keys(WORDS) as Count[]).flatMap((count) =>
      [...settledLeaders(site, draw, count), ...newcomers].map((id): Figure => [draw, count, id]),
    ),
  );
});

function featView(site: Site, [draw, count, playerId]: Figure): FeatView {
  const words = WORDS[count];
  const title = playerId
    ? `${named(site.archive, playerId).name}’s ${words.title}`
    : `New in the top ten for ${words.title}`;
  const featsIn = (archive: Archive): Feat[] =>
    playerId
      ? [featOf(archive, count, playerId) ?? []].flat()
      : leadersOf(archive, draw, count)
          .slice(0, PLACES)
          .filter((feat) => !settledLeaders(site, draw, count).includes(feat.playerId));
  return {
    head: pageHead(site, {
      title,
      description: `${title}, match by match.`,
      path: featPath(draw, count, playerId),
    }),
    title,
    tour: { title: `${DRAW_TITLES[draw]} statistics`, url: href(statsPath(draw)) },
    feats: switched(site, ({ archive }) =>
      featsIn(archive).map((feat) => ({
        ...named(archive, feat.playerId),
        summary: `${counted(feat.figure, words.unit)}, ${monthsOf(feat)}`,
        note: noteOf(archive, draw, count),
        events: eventsOf(archive, feat),
      })),
    ),
  };
}

/** The matches behind one figure of a table. */
export const FEAT = manyPages({
  pattern: `${PATHS.stats}/[draw]/[count]/[player]`,
  mayFollow: true,
  items: figuresOf,
  address: (figure) => featPath(...figure),
  view(site, { draw, count, player }) {
    const path = `${PATHS.stats}/${draw}/${count}/${player}`;
    const figure = figuresOf(site).find((each) => featPath(...each) === path);
    return figure ? featView(site, figure) : null;
  },
});
