import { playerName, type Archive } from '../../squash/archive.ts';
import { groupTable, matchesAmong, type TieBreak } from '../../squash/draws/groups/group-table.ts';
import type { Standing } from '../../squash/draws/groups/points.ts';
import { groupTitle, LAST_GROUP_ROUND } from '../../squash/draws/groups/schedule.ts';
import { opponentOf } from '../../squash/match.ts';
import type { DrawName, Match, Tournament } from '../../squash/model.ts';
import { finalCount } from '../../squash/rules/score.ts';
import { isGroupRound, rulesOf } from '../../squash/rules/rounds.ts';
import { counted, listed } from '../../squash/text/wording.ts';

export { QUALIFIERS } from '../../squash/draws/groups/schedule.ts';

export interface GroupView {
  name: string;
  standings: (Standing & { name: string })[];
  isFinal: boolean;
  /** The tie-breaks used, the matches not scored as played, and what the table still lacks. */
  notes: string[];
}

type NameOf = (playerId: string) => string;

/** To as many decimals as it takes to tell unequal shares apart. */
function sharesInWords(shares: number[]): string[] {
  const shown = (digits: number): string[] =>
    shares.map((share) => `${(100 * share).toFixed(digits)}%`);
  return shown([1, 2].find((digits) => new Set(shown(digits)).size === new Set(shares).size) ?? 3);
}

function tieBreakNote(tie: TieBreak, nameOf: NameOf): string {
  const names = tie.playerIds.map(nameOf);
  switch (tie.by) {
    case 'wins':
      return `${listed(names)} are level on points, so matches won come first.`;
    case 'match':
      return `${names[0]} is above ${names[1]} for winning their match.`;
    case 'seeding':
      return `Results do not part ${listed(names)}, so seeding does.`;
    case 'listing':
      return `Results do not part ${listed(names)}, so they stand as listed in the draw.`;
    case 'rallies': {
      const shares = sharesInWords(tie.shares).map((share, index) => `${names[index]} ${share}`);
      const caveat = tie.isPartial ? ' Not every match’s rally points are on record.' : '';
      return `Level on points and wins, and parted by share of rally points: ${shares.join(', ')}.${caveat}`;
    }
  }
}

function matchNote(match: Match, nameOf: NameOf): string | null {
  const { outcome, one, two } = match;
  if (outcome.status === 'upcoming') {
    return match.schedule === 'cancelled'
      ? `${nameOf(one.playerId)} v ${nameOf(two.playerId)} was cancelled, and earns no points.`
      : null;
  }
  const winner = nameOf(outcome.winnerId);
  const loser = nameOf(opponentOf(match, outcome.winnerId).playerId);
  if (outcome.status === 'walkover') return `${winner}’s walkover against ${loser} counts as 2-0.`;
  if (outcome.status === 'played') {
    return finalCount(outcome)
      ? null
      : `${winner}’s win over ${loser} has no score on record, so counts three points for now.`;
  }
  return match.round === LAST_GROUP_ROUND
    ? `${winner}’s unfinished last-round match with ${loser} counts as a 2-0 win.`
    : `${winner}’s unfinished match with ${loser} counts by the games completed.`;
}

export function groupViews(archive: Archive, tournament: Tournament, draw: DrawName): GroupView[] {
  const { format, groups } = rulesOf(tournament, draw);
  const nameOf: NameOf = (playerId) => playerName(archive, playerId);
  const all = archive
    .matchesIn(tournament.id, draw)
    .filter(({ round }) => isGroupRound(round, format));
  return groups.map(({ name, playerIds }) => {
    const matches = matchesAmong(playerIds, all);
    const { standings, missing, tieBreaks } = groupTable(
      playerIds,
      matches,
      tournament.suddenDeath,
    );
    const toPlay = matches.filter(
      ({ outcome, schedule }) => outcome.status === 'upcoming' && schedule !== 'cancelled',
    ).length;
    const lacking = missing - toPlay;
    const awaited = [
      ...(toPlay > 0 ? [`${counted(toPlay, 'match is', 'matches are')} still to be played`] : []),
      ...(lacking > 0
        ? [`${counted(lacking, 'result is', 'results are')} not in the archive`]
        : []),
    ];
    const hasBegun = standings.some(({ played }) => played > 0);
    return {
      name: groupTitle(name),
      standings: standings.map((row) => ({ ...row, name: nameOf(row.playerId) })),
      isFinal: missing === 0,
      notes: [
        ...(hasBegun ? tieBreaks.map((tie) => tieBreakNote(tie, nameOf)) : []),
        ...matches.flatMap((match) => matchNote(match, nameOf) ?? []),
        ...(missing > 0 ? [`Not final: ${listed(awaited)}.`] : []),
      ],
    };
  });
}
