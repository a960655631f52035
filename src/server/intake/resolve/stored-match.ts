import type { MatchRecord } from '../../../api/records/match.ts';
import { formatOfDraw } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { FormatCode } from '../../../squash/rules/formats.ts';
import { roundInFormat } from '../../../squash/rules/infer-format.ts';
import { isGroupRound, readRound } from '../../../squash/rules/rounds.ts';
import { GROUP_ROUNDS } from '../../draws/group-rounds.ts';
import { winnersScore, type IncomingMatch } from '../rows/incoming.ts';
import { bestIn, type PlayerCandidate } from './players.ts';

export interface StoredFit {
  match: MatchRecord;
  /** In the order of the line. */
  pair: [PlayerCandidate, PlayerCandidate];
}

export function roundOf({ round }: IncomingMatch, format: FormatCode): string | undefined {
  const name = round && readRound(round, format);
  return name ? roundInFormat(name, format) : undefined;
}

function holdsResult({ result }: IncomingMatch, { match, pair }: StoredFit): boolean {
  if (typeof result?.winner !== 'number') return false;
  return (
    match.result?.winner === pair[result.winner].player.id_name &&
    match.result.score === winnersScore(result, result.winner)
  );
}

/** The tournament's matches between players whom the line's names fit, in any round. */
export function meetingsOf(
  read: IncomingMatch,
  [first, second]: [PlayerCandidate[], PlayerCandidate[]],
  matches: MatchRecord[],
): StoredFit[] {
  return matches.flatMap((match): StoredFit[] => {
    if (read.draw && match.draw !== read.draw) return [];
    const playing = (candidates: PlayerCandidate[]): PlayerCandidate[] =>
      bestIn(match.draw, candidates).filter(
        ({ player, fit }) =>
          fit !== 'near' && [match.id_name_one, match.id_name_two].includes(player.id_name),
      );
    return playing(first).flatMap((one) =>
      playing(second)
        .filter((two) => two.player !== one.player)
        .map((two) => ({ match, pair: [one, two] })),
    );
  });
}

/** The one stored match that the line must mean, if there is one. */
export function storedMatchFor(
  read: IncomingMatch,
  meetings: StoredFit[],
  tournament: TournamentRecord,
): StoredFit | undefined {
  const format = ({ match }: StoredFit): FormatCode => formatOfDraw(tournament, match.draw);
  // An order of play may move a group's fixture to another of the group's rounds.
  const mayMove = (fit: StoredFit): boolean =>
    tournament.draws[fit.match.draw]?.fixtures === true &&
    [fit.match.rndName, roundOf(read, format(fit)) ?? ''].every((round) =>
      GROUP_ROUNDS.includes(round),
    );
  const fits = meetings.filter(
    (fit) => !read.round || roundOf(read, format(fit)) === fit.match.rndName || mayMove(fit),
  );
  const likeliestFirst = [
    // Ahead of open fixtures, so that a repeated paste never lands on a rematch.
    fits.filter((fit) => holdsResult(read, fit)),
    fits.filter(({ match }) => !match.result && match.schedule !== 'cancelled'),
    fits.filter(
      (fit) =>
        fit.pair.every((candidate) => candidate.fit === 'exact') &&
        (read.round ?? !isGroupRound(fit.match.rndName, format(fit))),
    ),
  ];
  const [found, rival] = likeliestFirst.find((group) => group.length > 0) ?? [];
  return rival ? undefined : found;
}
