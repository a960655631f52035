import { tournamentOf, type Archive } from '../archive.ts';
import { forecastOf } from '../forecast/index.ts';
import { entrantOf, involves, winnerOf } from '../match.ts';
import type { Entrant, Match } from '../model.ts';
import type { Bracket } from './tree.ts';

export interface Contender {
  entrant: Entrant;
  chance: number;
}

export type TitleChances =
  | { status: 'players-missing' | 'records-disagree' }
  | {
      status: 'known';
      contenders: Contender[];
      /** Who meets whom ahead is unknown, so the order of entry stands in for the draw's. */
      assumesOrder: boolean;
      /** Who is left gives away a result that no later fixture does. */
      tellsResult: boolean;
    };

/** The tree from the final down to each player's latest match. */
type Path = { match: Match } | { round: string; halves: [Path, Path] };

function pathTo(bracket: Bracket, depth: number, place: number): Path | null {
  const round = bracket[depth];
  if (!round) return null;
  const match = round.slots[place]?.match;
  if (match) return { match };
  const upper = pathTo(bracket, depth + 1, 2 * place);
  const lower = pathTo(bracket, depth + 1, 2 * place + 1);
  return upper && lower && { round: round.name, halves: [upper, lower] };
}

const latestMatches = (path: Path): Match[] =>
  'match' in path ? [path.match] : path.halves.flatMap(latestMatches);

const roundsAhead = (path: Path): string[] =>
  'match' in path ? [] : [path.round, ...path.halves.flatMap(roundsAhead)];

const hasRepeats = (items: string[]): boolean => new Set(items).size < items.length;

function winnersOfMatch(archive: Archive, match: Match): Contender[] {
  const winnerId = winnerOf(match);
  if (winnerId) return [{ entrant: entrantOf(match, winnerId), chance: 1 }];
  const { chanceOne } = forecastOf(archive, match);
  return [
    { entrant: match.one, chance: chanceOne },
    { entrant: match.two, chance: 1 - chanceOne },
  ];
}

/** Each player's chance of coming through a part of the tree, over every opponent they may meet. */
function winnersOf(archive: Archive, path: Path, sample: Match): Contender[] {
  if ('match' in path) return winnersOfMatch(archive, path.match);
  const { tournamentId, draw } = sample;
  const when = { known: 'event', day: tournamentOf(archive, sample).endDate } as const;
  const [upper = [], lower = []] = path.halves.map((half) =>
    winnersOf(archive, half, sample).map(({ entrant, chance }) => ({
      entrant,
      arrives: chance,
      chance: 0,
    })),
  );
  for (const one of upper) {
    for (const two of lower) {
      const meeting = { tournamentId, draw, round: path.round, when };
      const { chanceOne } = forecastOf(archive, { ...meeting, one: one.entrant, two: two.entrant });
      one.chance += one.arrives * two.arrives * chanceOne;
      two.chance += one.arrives * two.arrives * (1 - chanceOne);
    }
  }
  return [...upper, ...lower].map(({ entrant, chance }) => ({ entrant, chance }));
}

/** A player in two places, a beaten player still in, or a round with a match too many. */
function disagrees(bracket: Bracket, latest: Match[]): boolean {
  const players = latest.flatMap(({ one, two }) => [one.playerId, two.playerId]);
  const isBeatenIn = (match: Match, id: string): boolean =>
    involves(match, id) && (winnerOf(match) ?? id) !== id;
  return (
    hasRepeats(players) ||
    bracket.some(({ misfits }) =>
      misfits.some(
        (misfit) =>
          latest.some(({ round }) => round === misfit.round) ||
          players.some((id) => isBeatenIn(misfit, id)),
      ),
    )
  );
}

export function titleChances(archive: Archive, bracket: Bracket): TitleChances {
  const path = pathTo(bracket, 0, 0);
  const latest = path ? latestMatches(path) : [];
  if (!path || !latest[0]) return { status: 'players-missing' };
  if (disagrees(bracket, latest)) return { status: 'records-disagree' };
  return {
    status: 'known',
    contenders: winnersOf(archive, path, latest[0]),
    // With one match a round left to fill, only one pairing is possible.
    assumesOrder: hasRepeats(roundsAhead(path)),
    tellsResult: latest.some(winnerOf),
  };
}
