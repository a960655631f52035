import { tournamentOf, type Archive } from '../archive.ts';
import type { ContestedMatch, Match, Tournament } from '../model.ts';
import { isGroupRound, rulesOf } from '../rules/rounds.ts';
import { gamesWon } from '../rules/score.ts';
import { roundInWords } from '../text/wording.ts';
import { remembered } from '../remember.ts';

const YEAR = /\(?\b((?:19|20)\d\d(?:[-–/]\d{2,4})?)\b\)?/g;

const seriesIn = remembered((name: string): string =>
  name
    .replace(YEAR, '')
    .replace(/\s+/g, ' ')
    .replace(/^[ ,]*(the )?|[ ,–-]+$/gi, ''),
);

/** What a tournament is called from year to year: "British Open". */
export const seriesOf = ({ name }: Tournament): string => seriesIn(name);

const yearIn = remembered((name: string): string => [...name.matchAll(YEAR)][0]?.[1] ?? '');

/** The name's own year comes first: a postponed event keeps it. */
export function editionOf({ name, endDate }: Tournament): string {
  return yearIn(name) || endDate.slice(0, 4);
}

/** "the 2022 British Open", however the name was typed. */
export function eventInWords(tournament: Tournament): string {
  return `the ${editionOf(tournament)} ${seriesOf(tournament) || 'event'}`;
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
    : `${stage} of ${eventInWords(tournamentOf(archive, earlier))}`;
}

/** " 3-1" or " by retirement", to follow "won"; empty when the score is unknown. */
export function marginInWords(archive: Archive, match: ContestedMatch): string {
  const { status, games, countOnly } = match.outcome;
  if (status === 'retired') return ' by retirement';
  if (status === 'disqualified') return ' by disqualification';
  if (games.length === 0) return countOnly ? ` ${countOnly.join('-')}` : '';
  return ` ${gamesWon(games, tournamentOf(archive, match).suddenDeath).join('-')}`;
}
