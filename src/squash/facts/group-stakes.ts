import { tournamentOf } from '../archive.ts';
import { BOX_LEAGUE } from '../rules/formats.ts';
import { groupTable } from '../draws/groups/group-table.ts';
import { LAST_GROUP_ROUND, QUALIFIERS } from '../draws/groups/schedule.ts';
import { involves, isBefore, winnerOf } from '../match.ts';
import type { Entrant, Game, Match } from '../model.ts';
import { rulesOf, statedBestOf } from '../rules/rounds.ts';
import { counted } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { isGroupMatch } from './occasion.ts';
import type { Subject } from './subject.ts';

const WON: Game = [11, 0];
const LOST: Game = [0, 11];

/** The four ways that a best of three can end, from the first player's best to their worst. */
function endings(match: Match, first: string, second: string): Match[] {
  const entrant = (playerId: string): Entrant => ({ ...match.one, playerId });
  const ending = (winnerId: string, ...games: Game[]): Match => ({
    ...match,
    one: entrant(first),
    two: entrant(second),
    outcome: { status: 'played', winnerId, games, score: '', minutes: null },
  });
  return [
    ending(first, WON, WON),
    ending(first, WON, LOST, WON),
    ending(second, WON, LOST, WON),
    ending(second, WON, WON),
  ];
}

/** Three who finish level are split by rallies not yet played, which leaves it open. */
function fateOf(
  id: string,
  members: string[],
  matches: Match[],
  suddenDeath: boolean,
): 'through' | 'out' | 'open' {
  const { standings } = groupTable(members, matches, suddenDeath);
  const place = standings.findIndex(({ playerId }) => playerId === id);
  const own = standings[place];
  const level = standings.filter(({ points, won }) => points === own?.points && won === own.won);
  if (level.length > 2) return 'open';
  return place < QUALIFIERS ? 'through' : 'out';
}

/** Of the four endings, the best `safe` are sure to be enough and the worst `fatal` sure not to be. */
function describeNeed({ they }: Subject, safe: number, fatal: number): string {
  if (safe === 4) return 'is already sure of a place in the semi-finals';
  if (fatal === 4) return 'can no longer reach the semi-finals';
  if (safe === 0) {
    const need = ['', 'take a game', 'win', 'win 2-0'][fatal];
    return need
      ? `must ${need} to have a chance of the semi-finals, and even that may not be enough`
      : 'can still reach the semi-finals, but no result here makes sure of it';
  }
  const enough = ['', 'a 2-0 win', 'a win', 'one game'][safe];
  if (safe + fatal === 4)
    return `needs ${enough} to reach the semi-finals, and nothing less will do`;
  const risk = ['', `, and is out if ${they} loses 2-0`, `, and is out if ${they} loses`][fatal];
  return `needs ${enough} to be sure of the semi-finals${risk}`;
}

/** What a player needs from the last round of a box league whose other results are all known. */
export function groupStakes(subject: Subject, rival: Subject): Finding | null {
  const { archive, match, id, name } = subject;
  const tournament = tournamentOf(archive, match);
  const { format, groups } = rulesOf(tournament, match.draw);
  if (format !== BOX_LEAGUE || match.round !== LAST_GROUP_ROUND) return null;
  if (statedBestOf(tournament, match.draw, match.round) === 5) return null;
  const members = groups.find(({ playerIds }) => playerIds.includes(id))?.playerIds ?? [];
  const [third, fourth, ...extra] = members.filter((each) => !involves(match, each));
  if (!third || !fourth || extra.length > 0 || !members.includes(rival.id)) return null;

  const matches = archive
    .matchesIn(match.tournamentId, match.draw)
    .filter((each) => isBefore(each, match) && winnerOf(each) && isGroupMatch(archive, each))
    .filter((each) => [id, rival.id].filter((player) => involves(each, player)).length === 1)
    .filter((each) => involves(each, third) || involves(each, fourth));
  const { standings, missing } = groupTable(members, matches, tournament.suddenDeath);
  if (missing !== 2 || standings.some(({ played }) => played !== 2)) return null;

  const fates = endings(match, id, rival.id).map((own) =>
    endings(match, third, fourth).map((other) =>
      fateOf(id, members, [...matches, own, other], tournament.suddenDeath),
    ),
  );
  const safe = [...fates, ['open']].findIndex((each) => each.some((fate) => fate !== 'through'));
  const fatal = 3 - fates.findLastIndex((each) => each.some((fate) => fate !== 'out'));
  const points = standings.find(({ playerId }) => playerId === id)?.points ?? 0;
  return {
    text: `With ${counted(points, 'point')} from two group matches, ${name} ${describeNeed(subject, safe, fatal)}.`,
    matches,
    figures: { points, safe, fatal },
    weight: safe === 4 || fatal === 4 ? 80 : 100,
  };
}
