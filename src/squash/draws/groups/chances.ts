import type { Archive } from '../../archive.ts';
import { drawTree } from '../bracket/draw-tree.ts';
import { forecastsIn, oddsIn, type Contender } from '../bracket/odds.ts';
import { bracketFrom, bracketOfDraw } from '../bracket/of-draw.ts';
import { playOut, type RoundChances } from '../bracket/play-out.ts';
import type { Bracket } from '../bracket/tree.ts';
import { BOX_LEAGUE } from '../../rules/formats.ts';
import { groupTable, seedIn } from './group-table.ts';
import { winnerOf } from '../../match.ts';
import type { DrawName, Match, Tournament } from '../../model.ts';
import { isGroupRound, roundOrder, roundsFor, rulesOf } from '../../rules/rounds.ts';
import { fullGroups } from './schedule.ts';
import { crossedOver } from './semi-finals.ts';
import { topTwoChances, type TopTwo } from './top-two.ts';

const SEMI_FINAL = 'Semi Final';

/** Real semi-finals outrank the tables: a player may have withdrawn, or a result be missing. */
function speaksForItself(knockout: Match[], areTablesFinal: boolean): boolean {
  const standing = knockout.filter(({ schedule }) => schedule !== 'cancelled');
  return (
    standing.length > 1 ||
    standing.some((match) => match.round !== SEMI_FINAL || (!areTablesFinal && winnerOf(match)))
  );
}

function blankRow({ playerId, seed }: Contender, playsInGroups: boolean): RoundChances {
  const reach = roundsFor(BOX_LEAGUE).map((round): [string, number] => [
    round,
    Number(playsInGroups && isGroupRound(round, BOX_LEAGUE)),
  ]);
  return { playerId, seed, title: 0, reach: Object.fromEntries(reach) };
}

/**
 * A box league's chances, group by group, over every way that its groups and then its knock-out
 * can go. With `seenFrom`, as they stood when that round began. Null without two groups of four,
 * or where the knock-out's matches leave out someone who is still in.
 */
export function boxLeagueChances(
  archive: Archive,
  tournament: Tournament,
  draw: DrawName,
  seenFrom?: string,
): RoundChances[] | null {
  const groups = fullGroups(rulesOf(tournament, draw));
  if (!groups) return null;
  const { suddenDeath } = tournament;
  const cutOff = seenFrom ? roundOrder(seenFrom) : Infinity;
  const all = archive.matchesIn(tournament.id, draw);
  const inGroups = all.filter(({ round }) => isGroupRound(round, BOX_LEAGUE));
  const known = inGroups.filter(({ round }) => roundOrder(round) < cutOff);
  const knockout =
    cutOff < roundOrder(SEMI_FINAL)
      ? []
      : all.filter(({ round }) => round === SEMI_FINAL || round === 'Final');
  const contender = (playerId: string): Contender & { playerId: string } => ({
    playerId,
    seed: seedIn(inGroups, playerId),
  });

  // Every group result so far counts, so moving a fixture to another round moves no chance.
  const forecast = forecastsIn(archive, tournament, draw);
  const knownBefore = cutOff < roundOrder(SEMI_FINAL) ? seenFrom : SEMI_FINAL;
  const finishesOf = (playerIds: string[]): TopTwo[] =>
    topTwoChances(
      playerIds,
      known,
      suddenDeath,
      ({ round, pair }) =>
        forecast(contender(pair[0]), contender(pair[1]), round, knownBefore).scores,
    );

  function possibleKnockouts([a, b]: string[][]): { bracket: Bracket; chance: number }[] {
    const [upper, lower] = [finishesOf(a ?? []), finishesOf(b ?? [])];
    return upper.flatMap((one) =>
      lower.map((two) => {
        const places = crossedOver(one.playerIds, two.playerIds).map(contender);
        const played = upper.length * lower.length === 1 ? knockout : [];
        const bracket = bracketFrom(drawTree(places, played, BOX_LEAGUE));
        return { bracket, chance: one.chance * two.chance };
      }),
    );
  }

  const members = groups.map(({ playerIds }) => playerIds);
  const areTablesFinal = members.every((ids) => groupTable(ids, known, suddenDeath).missing === 0);
  const knockouts = speaksForItself(knockout, areTablesFinal)
    ? [{ bracket: bracketOfDraw(archive, tournament, draw), chance: 1 }]
    : possibleKnockouts(members);

  const odds = oddsIn(archive, tournament, draw, seenFrom);
  const rows = new Map(members.flat().map((id) => [id, blankRow(contender(id), true)]));
  for (const { bracket, chance } of knockouts) {
    for (const { playerId, seed, title, reach } of playOut(bracket, odds, seenFrom)) {
      if (playerId === null && title > 0) return null;
      if (playerId === null) continue;
      const row = rows.get(playerId) ?? blankRow({ playerId, seed }, false);
      rows.set(playerId, row);
      row.title += chance * title;
      for (const [round, share] of Object.entries(reach)) {
        row.reach[round] = (row.reach[round] ?? 0) + chance * share;
      }
    }
  }
  // Thousands of sums can carry a certainty a hair past 1.
  for (const { reach } of rows.values()) reach[SEMI_FINAL] = Math.min(1, reach[SEMI_FINAL] ?? 0);
  return [...rows.values()];
}
