import { tournamentIds, tournamentOf, type Archive } from './archive.ts';
import type { Match, PickLog } from './model.ts';
import { derive } from './reactive/derive.ts';
import { roundOrder } from './rules/rounds.ts';
import { inOrderOfPlay } from './time/order-of-play.ts';

/** An archive that reads through to another, and differs from it in a few tournaments' matches. */
export interface Overlay extends Archive {
  base: Archive;
  /** Its ratings are the base's as this day began. */
  ratedBefore(): string | undefined;
}

export const isOverlay = (archive: Archive): archive is Overlay => 'base' in archive;

interface Differences extends Pick<Overlay, 'ratedBefore'> {
  /** Whether a tournament may differ, and so has no reports. No other is looked at. */
  covers(tournamentId: number): boolean;
  /** What stands in a match's place, if anything does. */
  standIn(match: Match): Match | undefined;
}

/** Its other fields read through to the match, since those change in place. */
const withoutForecasts = derive((match: Match): Match => {
  const pickLog = (): PickLog => ({ ...match.pickLog, forecasts: [] });
  return Object.defineProperties({} as Match, {
    ...Object.getOwnPropertyDescriptors(match),
    pickLog: { enumerable: true, get: pickLog },
  });
});

/** Wherever nothing differs it gives the base's own matches and lists. */
export function createOverlay(base: Archive, differences: Differences): Overlay {
  const { covers, standIn, ratedBefore } = differences;

  /** A logged forecast was worked out from the base, and so would tell what differs before it. */
  function followsDifference(match: Match): boolean {
    const { endDate } = tournamentOf(base, match);
    if ((ratedBefore() ?? endDate) < endDate) return true;
    return base
      .matchesIn(match.tournamentId, match.draw)
      .some((each) => roundOrder(each.round) < roundOrder(match.round) && standIn(each) !== each);
  }
  const standInFor = derive((_: Archive, id: number) => {
    const match = base.matches.get(id);
    const kept = match && standIn(match);
    return kept?.pickLog.forecasts && followsDifference(kept) ? withoutForecasts(kept) : kept;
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
    reportOf: (match) => (covers(match.tournamentId) ? undefined : base.reportOf(match)),
    update() {
      throw new Error('An overlay changes only with its base.');
    },
  };
  return overlay;
}
