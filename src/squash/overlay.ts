import { tournamentIds, type Archive } from './archive.ts';
import type { Match } from './model.ts';
import { derive } from './reactive/derive.ts';
import { inOrderOfPlay } from './time/order-of-play.ts';

/** An archive that reads through to another, and differs from it in a few tournaments' matches. */
export interface Overlay extends Archive {
  base: Archive;
  /** Its ratings are the base's as this day began. */
  ratedBefore(): string | undefined;
}

export const isOverlay = (archive: Archive): archive is Overlay => 'base' in archive;

interface Differences extends Pick<Overlay, 'ratedBefore'> {
  /** Whether a tournament may differ. No other is looked at. */
  covers(tournamentId: number): boolean;
  /** What stands in a match's place, if anything does. */
  standIn(match: Match): Match | undefined;
}

/** Wherever nothing differs it gives the base's own matches and lists. */
export function createOverlay(base: Archive, differences: Differences): Overlay {
  const { covers, standIn, ratedBefore } = differences;
  const standInFor = derive((_: Archive, id: number) => {
    const match = base.matches.get(id);
    return match && standIn(match);
  });
  const seen = (match: Match): Match | undefined =>
    covers(match.tournamentId) ? standInFor(base, match.id) : match;

  function allSeen(matches: readonly Match[]): readonly Match[] {
    const kept = matches.flatMap((match) => seen(match) ?? []);
    return matches.every((match, place) => match === kept[place]) ? matches : kept;
  }
  const matchesIn = derive((_: Archive, ...which: Parameters<Archive['matchesIn']>) =>
    allSeen(base.matchesIn(...which)),
  );
  const careerOf = derive((_: Archive, playerId: string) => {
    const career = base.careerOf(playerId);
    const kept = allSeen(career);
    return kept.length === career.length ? kept : inOrderOfPlay(kept);
  });

  function get(id: number): Match | undefined {
    const match = base.matches.get(id);
    return match && seen(match);
  }
  const whole = (): Map<number, Match> =>
    new Map(
      tournamentIds(base)
        .flatMap((id) => overlay.matchesIn(id))
        .map((match) => [match.id, match]),
    );

  const overlay: Overlay = {
    base,
    ratedBefore,
    players: base.players,
    tournaments: base.tournaments,
    venueDays: base.venueDays,
    ahead: base.ahead,
    get rankings() {
      return base.rankings;
    },
    matches: {
      get,
      has: (id) => get(id) !== undefined,
      get size() {
        return whole().size;
      },
      keys: () => whole().keys(),
      values: () => whole().values(),
      entries: () => whole().entries(),
      forEach: (visit) => whole().forEach(visit),
      [Symbol.iterator]: () => whole().entries(),
    },
    matchesIn: (id, draw) => (covers(id) ? matchesIn(base, id, draw) : base.matchesIn(id, draw)),
    careerOf: (playerId) => careerOf(base, playerId),
    update() {
      throw new Error('An overlay changes only with its base.');
    },
  };
  return overlay;
}
