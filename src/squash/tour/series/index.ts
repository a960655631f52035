import { tournamentIds, type Archive } from '../../archive.ts';
import { winnerOf } from '../../match.ts';
import type { DrawName, Match, Tournament } from '../../model.ts';
import { derive } from '../../reactive/derive.ts';
import { slugify } from '../../text/slug.ts';
import { withoutYear } from './names.ts';

export interface Series {
  /** Short and lasting, with no year and no "the": "British Open". */
  name: string;
  slug: string;
  /** Oldest first. */
  editionIds: number[];
}

const nameOf = (archive: Archive, id: number): string =>
  withoutYear((archive.tournaments.get(id) as Tournament).name);

const idsBySlug = derive((archive: Archive) =>
  Map.groupBy(tournamentIds(archive), (id) => slugify(nameOf(archive, id))),
);

/** Every tournament has one, if only of itself. */
export const seriesOf = derive((archive: Archive, tournamentId: number): Series => {
  const name = nameOf(archive, tournamentId);
  const slug = slugify(name);
  return { name, slug, editionIds: idsBySlug(archive).get(slug) ?? [] };
});

/** The decided final of the edition before this one, however long ago that was. */
export const lastFinal = derive(
  (archive: Archive, tournamentId: number, draw: DrawName): Match | null => {
    const { editionIds } = seriesOf(archive, tournamentId);
    const last = editionIds
      .slice(0, editionIds.indexOf(tournamentId))
      .findLast((id) => archive.matchesIn(id, draw).length > 0);
    const matches = last === undefined ? [] : archive.matchesIn(last, draw);
    return matches.find((match) => match.round === 'Final' && winnerOf(match)) ?? null;
  },
);
