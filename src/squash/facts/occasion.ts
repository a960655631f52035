import { tournamentOf, type Archive } from '../archive.ts';
import type { ContestedMatch, Match } from '../model.ts';
import { isGroupRound, rulesOf } from '../rules/rounds.ts';
import { gamesWon } from '../rules/score.ts';
import { roundInWords } from '../text/wording.ts';
import { seriesOf } from '../tour/series/index.ts';
import { editionOf } from '../tour/series/names.ts';

/** Where a match was played, by its series' short name: "the 2022 British Open". */
export function eventInWords(archive: Archive, match: Match): string {
  const { name } = seriesOf(archive, match.tournamentId);
  return `the ${editionOf(tournamentOf(archive, match))} ${name || 'event'}`;
}

export function isGroupMatch(archive: Archive, match: Match): boolean {
  return isGroupRound(match.round, rulesOf(tournamentOf(archive, match), match.draw).format);
}

export function stageInWords(archive: Archive, match: Match): string {
  return isGroupMatch(archive, match) ? 'group stage' : roundInWords(match.round);
}

/** To follow "in the": "semi-finals", "second round". */
export const asStage = (round: string): string => round.replace(/(semi|quarter)-final/, '$&s');

/** Where an earlier match was played, as told in the preview of `now`. */
export function placeInWords(archive: Archive, earlier: Match, now: Match): string {
  const stage = `in the ${asStage(stageInWords(archive, earlier))}`;
  return earlier.tournamentId === now.tournamentId
    ? `${stage} here`
    : `${stage} of ${eventInWords(archive, earlier)}`;
}

/** " 3-1" or " by retirement", to follow "won"; empty when the score is unknown. */
export function marginInWords(archive: Archive, match: ContestedMatch): string {
  const { status, games, countOnly } = match.outcome;
  if (status === 'retired') return ' by retirement';
  if (status === 'disqualified') return ' by disqualification';
  if (games.length === 0) return countOnly ? ` ${countOnly.join('-')}` : '';
  return ` ${gamesWon(games, tournamentOf(archive, match).suddenDeath).join('-')}`;
}
