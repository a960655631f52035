import { tournamentOf, type Archive } from '../archive.ts';
import { compareText, winnerOf } from '../match.ts';
import type { DrawName, Match } from '../model.ts';
import { titlesOf } from '../players/career.ts';
import { playersWithPages } from '../players/entries.ts';
import { longestRun } from '../players/runs.ts';
import { derive } from '../reactive/derive.ts';
import { wasWonFromDown } from '../rules/score.ts';
import { levelOf, LEVELS, type Level } from '../tour/levels.ts';
import { topOf, type Feat, type Top } from './top.ts';

export const LEAST_BIG_LEVEL: Level = 'Gold';
const SHORTEST_RUN = 3;

const titles = derive((archive: Archive, id: string) => titlesOf(archive.careerOf(id), id));

function isBig(archive: Archive, final: Match): boolean {
  const level = levelOf(tournamentOf(archive, final), final.draw);
  return level !== null && LEVELS.indexOf(level) <= LEVELS.indexOf(LEAST_BIG_LEVEL);
}

/** The matches that count for one player, oldest first. A result redoes only its own two players'. */
const COUNTED = {
  titles,
  bigTitles: derive((archive: Archive, id: string) =>
    titles(archive, id).filter((final) => isBig(archive, final)),
  ),
  runs: derive((archive: Archive, id: string): Match[] => {
    const run = longestRun({ archive, id, career: archive.careerOf(id) });
    return run.length < SHORTEST_RUN ? [] : run;
  }),
  comebacks: derive((archive: Archive, id: string) =>
    archive
      .careerOf(id)
      .filter((match) => winnerOf(match) === id && wasWonFromDown(match.outcome, 2)),
  ),
};

export type Count = keyof typeof COUNTED;

export function featOf(archive: Archive, count: Count, playerId: string): Feat | null {
  const matches = COUNTED[count](archive, playerId);
  return matches.length > 0 ? { playerId, figure: matches.length, matches } : null;
}

const playersOf = derive((archive: Archive, draw: DrawName) =>
  playersWithPages(archive).flatMap((player) => (player.draw === draw ? player.id : [])),
);

const reachedOn = ({ matches }: Feat): string => matches.at(-1)?.when.day ?? '';

/** Of those who are level, the first to get there comes first. */
export const leadersOf = derive((archive: Archive, draw: DrawName, count: Count): Top => {
  const feats = playersOf(archive, draw).flatMap((id) => featOf(archive, count, id) ?? []);
  return topOf(feats, (a, b) => compareText(reachedOn(a), reachedOn(b)));
});
