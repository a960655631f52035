import { tournamentOf, type Archive } from '../archive.ts';
import { routeTo } from '../draws/route.ts';
import { isBefore, isContested, winnerOf } from '../match.ts';
import type { ContestedMatch, Match } from '../model.ts';
import { BOX_LEAGUE, type FormatCode } from '../rules/formats.ts';
import { isGroupRound, roundOrder, roundsFor, rulesOf, THIRD_PLACE } from '../rules/rounds.ts';

/*
 * The archive is partial, so two matches that follow each other in it may not have done so on
 * court. Whatever speaks of a player's "last" matches takes them from here.
 */

type Telling = 'wins' | 'defeats';

export interface Results {
  archive: Archive;
  id: string;
  /** Oldest first, walkovers included. */
  career: readonly Match[];
  /** The match that they lead up to. Without one, they are told as of her last result. */
  match?: Match;
}

const formatOf = (archive: Archive, match: Match): FormatCode =>
  rulesOf(tournamentOf(archive, match), match.draw).format;

/** The rounds of its event that she must have played between this match and her last one there. */
function roundsSkipped({ archive, id, career }: Results, match: Match): string[] {
  const last = career.findLast(
    (each) => each.tournamentId === match.tournamentId && isBefore(each, match),
  );
  const until = Math.min(roundOrder(match.round), roundOrder(THIRD_PLACE));
  const skipped = roundsFor(formatOf(archive, match)).filter(
    (round) => roundOrder(round) > roundOrder(last?.round ?? '') && roundOrder(round) < until,
  );
  return skipped.join() === 'Round 1' && routeTo(archive, match, id).hadBye ? [] : skipped;
}

/** Whether she may have gone out of its event, or lost in it, unseen after this match. */
function hidesDefeat({ id }: Results, match: Match, following: Match | undefined): boolean {
  if (match.schedule === 'cancelled' && winnerOf(match) === null) return false;
  // A walkover that she gave is no defeat, but it ends her event, and a run of wins with it.
  if (winnerOf(match) !== id) return !isContested(match);
  if (!following || !isBefore(match, following))
    return match.round !== 'Final' && match.round !== THIRD_PLACE;
  return following.round === THIRD_PLACE;
}

/** A skipped round was a win, unless it was in a group, where it may have gone either way. */
function followsGap(results: Results, match: Match, tells: Telling): boolean {
  const format = formatOf(results.archive, match);
  if (tells === 'wins' && format !== BOX_LEAGUE) return false;
  return roundsSkipped(results, match).some(
    (round) => tells === 'defeats' || isGroupRound(round, format),
  );
}

/**
 * Her last matches, going back while each `fits`. They stop where a defeat may be
 * missing, as after a win short of a final that has no next match. Where they are to tell of her
 * defeats, they stop too where a win is missing.
 */
function lastMatches(
  results: Results,
  tells: Telling,
  fits: (match: ContestedMatch, found: number) => boolean,
): ContestedMatch[] {
  const { career, match: next } = results;
  const found: ContestedMatch[] = [];
  const following = new Map(next && [[next.tournamentId, next]]);
  let later = next;
  for (const match of career.toReversed()) {
    if (later && followsGap(results, later, tells)) break;
    if (later && hidesDefeat(results, match, following.get(match.tournamentId))) break;
    if (winnerOf(match) === null) continue;
    if (isContested(match)) {
      if (!fits(match, found.length)) break;
      found.push(match);
    }
    following.set(match.tournamentId, match);
    later = match;
  }
  return found.reverse();
}

/** The wins, or the defeats, that she is known to have had in a row. */
export function currentRun(results: Results): ContestedMatch[] {
  const won = (match: Match): boolean => winnerOf(match) === results.id;
  const last = results.career.findLast(isContested);
  if (!last) return [];
  return lastMatches(results, won(last) ? 'wins' : 'defeats', (each) => won(each) === won(last));
}

/** The most wins that she is known to have had in a row, and the earliest run of that length. */
export function longestRun(results: Results): ContestedMatch[] {
  const isWin = (match: Match): boolean => isContested(match) && winnerOf(match) === results.id;
  let longest: ContestedMatch[] = [];
  let { career } = results;
  for (let end; (end = career.findLastIndex(isWin) + 1) > 0;) {
    career = career.slice(0, end);
    const run = currentRun({ ...results, career });
    if (run.length >= longest.length) longest = run;
    career = career.slice(0, run[0] ? career.lastIndexOf(run[0]) : -1);
  }
  return longest;
}

export const FORM_MATCHES = 10;

/** Her last ten matches, or as many as can be told without flattering or wronging her. */
export function formMatches(results: Results): ContestedMatch[] {
  const fits = (_: Match, found: number): boolean => found < FORM_MATCHES;
  const matches = lastMatches(results, 'wins', fits);
  const wins = matches.filter((match) => winnerOf(match) === results.id).length;
  return 2 * wins > matches.length ? matches : lastMatches(results, 'defeats', fits);
}
