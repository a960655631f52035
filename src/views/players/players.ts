import { playerPath } from '../../site/page-urls.ts';
import { href, PATHS } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { countryOf } from '../../squash/players/career.ts';
import { playersWithPages } from '../../squash/players/entries.ts';
import { compareText } from '../../squash/match.ts';
import { DRAW_NAMES, type DrawName, type Player } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { slugify } from '../../squash/text/slug.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { onePage } from '../route.ts';

export interface PlayerLink {
  url: string;
  name: string;
  country: string | null;
}

export interface DrawIndex {
  id: DrawName;
  title: string;
  letters: { id: string; letter: string; players: PlayerLink[] }[];
}

export interface PlayersView {
  head: PageHead;
  draws: DrawIndex[];
}

function linkTo(archive: Archive, player: Player): PlayerLink {
  const { id, name } = player;
  return { url: href(playerPath(id)), name, country: countryOf(archive, player) };
}

/** By the name as written, since no rule finds the family name in every language. */
function lettersOf(archive: Archive, players: Player[], draw: DrawName): DrawIndex['letters'] {
  const sorted = players
    .map((player) => ({ player, key: slugify(player.name) }))
    .sort((a, b) => compareText(a.key, b.key));
  const byLetter = Map.groupBy(sorted, ({ key }) => /^[a-z]/.exec(key)?.[0]);
  return [...byLetter].map(([letter, group]) => ({
    id: `${draw}-${letter ?? 'other'}`,
    letter: letter?.toUpperCase() ?? '#',
    players: group.map(({ player }) => linkTo(archive, player)),
  }));
}

const drawIndexes = derive((archive: Archive): DrawIndex[] => {
  const byDraw = Map.groupBy(playersWithPages(archive), ({ draw }) => draw);
  return DRAW_NAMES.flatMap((id) => {
    const players = byDraw.get(id);
    if (!players) return [];
    return { id, title: `${DRAW_TITLES[id]} tour`, letters: lettersOf(archive, players, id) };
  });
});

export function playersView(site: Site): PlayersView {
  const { archive } = site;
  return {
    head: pageHead(site, {
      title: 'Players',
      description: 'Every squash player in the archive, from A to Z.',
      path: PATHS.players,
    }),
    draws: drawIndexes(archive),
  };
}

export const PLAYERS = onePage(PATHS.players, playersView, { sitemap: 1 });
