import type { Archive } from '../../squash/archive.ts';
import { isGroupMatch } from '../../squash/facts/occasion.ts';
import type { Match } from '../../squash/model.ts';
import { writeScore } from '../../squash/rules/score.ts';
import { capitalised, roundInWords } from '../../squash/text/wording.ts';
import { remembered } from '../../squash/remember.ts';

/* The words of lists that run to hundreds of matches, so none is made with `Intl`. */

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

export function monthOf(day: string): string {
  return `${MONTHS[Number(day.slice(5, 7)) - 1]} ${day.slice(0, 4)}`;
}

/** "5 Jun 2030". */
export function dateOf(day: string): string {
  return `${Number(day.slice(8, 10))} ${monthOf(day)}`;
}

/** A round as it reads on its own: "Semi-final". */
export const roundTitle = remembered((round: string): string => capitalised(roundInWords(round)));

/** A match's round as it reads on its own. A group match has no round to a reader. */
export function stageTitle(archive: Archive, match: Match): string {
  return isGroupMatch(archive, match) ? 'Group stage' : roundTitle(match.round);
}

/** The score from one player's side, with how the match ended if it was not played out. */
export function scoreFor({ outcome }: Match, playerId: string): string {
  if (outcome.status === 'upcoming') return '';
  if (outcome.status === 'walkover') return 'walkover';
  const { countOnly, score, status, winnerId } = outcome;
  const games = countOnly ? [countOnly] : outcome.games;
  let figures = score;
  if (games.length === 0) figures = score && `score in doubt: ${score}`;
  else if (winnerId !== playerId) figures = writeScore(games.map(([won, lost]) => [lost, won]));
  if (status === 'played') return figures || 'no score recorded';
  return figures ? `${figures}, ${status}` : status;
}
