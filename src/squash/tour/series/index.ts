import type { Archive } from '../../archive.ts';
import { winnerOf } from '../../match.ts';
import type { DrawName, Match, Tournament } from '../../model.ts';
import { isOverlay } from '../../overlay.ts';
import { derive } from '../../reactive/derive.ts';
import { dayNumber } from './edition.ts';
import { inferSeries, type Series } from './infer.ts';
import { editionOf } from './names.ts';

const indexOf = derive((archive: Archive) => {
  const all = inferSeries([...archive.tournaments.values()]);
  return {
    bySlug: new Map(all.map((series) => [series.slug, series])),
    byEdition: new Map(all.flatMap((series) => series.editionIds.map((id) => [id, series]))),
  };
});

/** No result bears on a series, so an overlay shares its base's. */
const indexFor = (archive: Archive): ReturnType<typeof indexOf> =>
  indexOf(isOverlay(archive) ? archive.base : archive);

export const seriesSlugs = derive((archive: Archive) => [...indexFor(archive).bySlug.keys()]);

export const seriesAt = derive((archive: Archive, slug: string): Series | undefined =>
  indexFor(archive).bySlug.get(slug),
);

const partOf = <Part extends keyof Series>(
  part: Part,
): ((archive: Archive, tournamentId: number) => Series[Part] | undefined) =>
  derive((archive: Archive, id: number) => indexFor(archive).byEdition.get(id)?.[part]);

const [nameOf, slugOf, editionsOf] = [partOf('name'), partOf('slug'), partOf('editionIds')];

/**
 * Every tournament has one, if only of itself. Each part is read as it is asked for, so a new
 * edition spares the many previews that only name the event. Keep the parts, not the object.
 */
export function seriesOf(archive: Archive, tournamentId: number): Series {
  return {
    get name() {
      return nameOf(archive, tournamentId) ?? '';
    },
    get slug() {
      return slugOf(archive, tournamentId) ?? '';
    },
    get editionIds() {
      return editionsOf(archive, tournamentId) ?? [];
    },
  };
}

export function finalOf(archive: Archive, tournamentId: number, draw: DrawName): Match | null {
  const matches = archive.matchesIn(tournamentId, draw);
  return matches.find((match) => match.round === 'Final' && winnerOf(match)) ?? null;
}

/** Nearer than the first, two tournaments are one edition's draws. Past the second, one may be missing. */
const DAYS_APART = { least: 14, most: 550 };

/** The decided final of the edition before. Null if the archive may lack that edition. */
export const lastFinal = derive(
  (archive: Archive, tournamentId: number, draw: DrawName): Match | null => {
    const own = archive.tournaments.get(tournamentId);
    if (!own) return null;
    const daysSince = ({ endDate }: Tournament): number =>
      dayNumber(own.endDate) - dayNumber(endDate);
    const lacksDraw = ({ id }: Tournament): boolean =>
      archive.matchesIn(id, draw).length === 0 && archive.matchesIn(id).length > 0;
    const last = seriesOf(archive, tournamentId)
      .editionIds.flatMap((id) => archive.tournaments.get(id) ?? [])
      .findLast((each) => daysSince(each) > DAYS_APART.least && !lacksDraw(each));
    if (!last) return null;
    const years = parseInt(editionOf(own)) - parseInt(editionOf(last));
    return years <= 1 || daysSince(last) <= DAYS_APART.most
      ? finalOf(archive, last.id, draw)
      : null;
  },
);
