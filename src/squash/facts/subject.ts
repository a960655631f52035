import { careerBefore, playerName, type Archive } from '../archive.ts';
import { isContested, opponentOf, winnerOf } from '../match.ts';
import type { ContestedMatch, Game, Match } from '../model.ts';
import { roundOrder } from '../rules/rounds.ts';
import { routeTo, type Route } from '../draws/route.ts';
import { oncePerMatch } from '../reactive/derive.ts';
import { numberInWords } from '../text/wording.ts';

/** One player on the eve of a match: all that a fact about them may draw on. */
export interface Subject {
  archive: Archive;
  match: Match;
  id: string;
  name: string;
  /** "his" or "her". */
  their: string;
  /** "he" or "she". */
  they: string;
  /** "him" or "her". */
  them: string;
  /** Oldest first, walkovers included. */
  career: Match[];
  played: ContestedMatch[];
  pastYear: ContestedMatch[];
  route: Route;
  won: (earlier: Match) => boolean;
  opponentIn: (earlier: Match) => string;
  /** One of two wordings: always the same for a match, and never the same for its two players. */
  either: (first: string, second: string) => string;
}

export const yearBefore = (day: string): string => `${Number(day.slice(0, 4)) - 1}${day.slice(4)}`;

export const subjectOf = oncePerMatch(gatherSubject);

function gatherSubject(archive: Archive, match: Match, id: string): Subject {
  const { one, two, round, draw, when } = match;
  const career = careerBefore(archive, id, match);
  const played = career.filter(isContested);
  const yearAgo = yearBefore(when.day);
  const turn =
    (one.playerId + two.playerId).length + roundOrder(round) + Number(id === one.playerId);
  return {
    archive,
    match,
    id,
    name: playerName(archive, id),
    their: draw === 'men' ? 'his' : 'her',
    they: draw === 'men' ? 'he' : 'she',
    them: draw === 'men' ? 'him' : 'her',
    career,
    played,
    pastYear: played.filter((earlier) => earlier.when.day >= yearAgo),
    route: routeTo(archive, match, id),
    won: (earlier) => winnerOf(earlier) === id,
    opponentIn: (earlier) => playerName(archive, opponentOf(earlier, id).playerId),
    either: (first, second) => (turn % 2 === 0 ? first : second),
  };
}

/** The games of a match that was played out, with this player's points first. */
export function gamesOf({ id }: Subject, { outcome }: ContestedMatch): Game[] {
  if (outcome.status !== 'played') return [];
  return outcome.winnerId === id ? outcome.games : outcome.games.map(([won, lost]) => [lost, won]);
}

/** The closing matches that all went to the same side. */
export function closingRun({ won }: Subject, matches: ContestedMatch[]): ContestedMatch[] {
  const last = matches.at(-1);
  if (!last) return [];
  return matches.slice(matches.findLastIndex((each) => won(each) !== won(last)) + 1);
}

/** "won four of her last five", "lost her last three": whichever side tells more. */
export function ofTheLast({ their }: Subject, wins: number, count: number): string {
  const last = `${their} last ${numberInWords(count)}`;
  if (wins === 0 || wins === count) return `${wins === 0 ? 'lost' : 'won'} ${last}`;
  const [verb, share] = wins * 2 < count ? ['lost', count - wins] : ['won', wins];
  return `${verb} ${numberInWords(share)} of ${last}`;
}

/** From 0 for an even record to 1 for a one-sided one, and less when the matches are few. */
export function lopsidedness(wins: number, count: number): number {
  return Math.abs(2 * wins - count) / (count + 2);
}
