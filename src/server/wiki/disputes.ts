import type { WikiResult } from '../../api/records/followed-page.ts';
import type { MatchRecord, ResultRecord } from '../../api/records/match.ts';
import { formatOfDraw, placedPlayers } from '../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { FORMATS } from '../../squash/rules/formats.ts';
import { isGroupRound } from '../../squash/rules/rounds.ts';
import { isCountOf } from '../../squash/rules/score.ts';
import { winnerName } from '../intake/apply/differences.ts';
import type { PlacedMatch } from '../intake/resolve/rounds.ts';

/* How an article's result stands to what the owner has, which it must never replace. */

const IF_MISSPELT = 'If a name is only spelt otherwise, add that spelling to the player.';

const playsIn = (match: MatchRecord, idName: string): boolean =>
  match.id_name_one === idName || match.id_name_two === idName;

function inWords(match: MatchRecord): string {
  const { name_one, name_two, result, rndName } = match;
  if (!result) return `${name_one} v ${name_two} (${rndName})`;
  const loser = result.winner === match.id_name_one ? name_two : name_one;
  const ending = result.status === 'played' ? '' : result.status;
  const detail = [rndName, result.score, ending].filter(Boolean).join(', ');
  return `${winnerName(match)} beating ${loser} (${detail})`;
}

/** Whether both could be true. Either may say less, as "3-1" does beside the points. */
function agrees(stored: ResultRecord, { score, status }: WikiResult): boolean {
  if (status && status !== stored.status) return false;
  if (!score || !stored.score || score === stored.score) return true;
  return isCountOf(score, stored.score) || isCountOf(stored.score, score);
}

/** Whether the stored match already has this result, with a score if the article has one. */
export function holdsResult(
  { result: stored }: MatchRecord,
  { match }: PlacedMatch,
  result: WikiResult,
): boolean {
  if (!stored || stored.winner !== match.winnerId || !agrees(stored, result)) return false;
  return Boolean(stored.score) || !result.score;
}

/** Why the result can't stand beside the tournament's stored matches and draw, if it can't. */
export function disputeOver(
  result: WikiResult,
  { match, key }: PlacedMatch,
  tournament: TournamentRecord,
  matches: MatchRecord[],
): string | undefined {
  const format = formatOfDraw(tournament, key.draw);
  const { id_name_one: winner, id_name_two: loser, rndName } = key;
  const theirs = matches.filter(
    (each) => each.draw === key.draw && (playsIn(each, winner) || playsIn(each, loser)),
  );
  const isPair = (each: MatchRecord): boolean => playsIn(each, winner) && playsIn(each, loser);

  const same = theirs.find((each) => each.rndName === rndName && isPair(each));
  if (same?.schedule === 'cancelled') return `You have ${inWords(same)} as cancelled.`;
  if (same?.result && (same.result.winner !== winner || !agrees(same.result, result))) {
    return `You have ${inWords(same)}.`;
  }

  const standing = theirs.filter((each) => each !== same && each.schedule !== 'cancelled');
  const rival = standing.find((each) => each.rndName === rndName);
  if (rival && !same && !rndName.startsWith('Pool')) {
    return `You have ${inWords(rival)}. ${IF_MISSPELT}`;
  }

  // The final is 0. A loser may play on after a group match, or after qualifying.
  const roundsLeft = (round: string): number =>
    isGroupRound(round, format) ? -1 : FORMATS[format].rounds.indexOf(round);
  const left = roundsLeft(rndName);
  if (left === -1) return undefined;
  const contrary = standing.find((each) => {
    const other = roundsLeft(each.rndName);
    if (other === -1) return false;
    if (isPair(each) || (other < left && playsIn(each, loser))) return true;
    return other > left && each.result && ![winner, loser].includes(each.result.winner);
  });
  if (contrary) return `You have ${inWords(contrary)}.`;

  const draw = tournament.draws[key.draw];
  if (same || !draw?.places || draw.places.includes(null)) return undefined;
  const placed = placedPlayers(draw);
  const outsider = match.entrants.find(({ player }) => !placed.includes(player.id_name));
  return outsider && `${outsider.name} is not in your draw. ${IF_MISSPELT}`;
}
