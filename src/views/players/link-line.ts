import { matchPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { opponentOf } from '../../squash/match.ts';
import type { Match, Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { stageTitle } from '../matches/result-line.ts';

export interface LinkLine {
  url: string;
  text: string;
  detail: string;
}

/** A slug is slow to make, and hundreds of careers share a tournament. */
export const addressOf = derive((tournament: Tournament) => href(tournamentPath(tournament)));

/** A match's tournament, with its level where that is known. */
export function eventOf(archive: Archive, match: Match): string {
  const tournament = tournamentOf(archive, match);
  const level = levelLabel(tournament, match.draw);
  return level ? `${tournament.name} · ${level}` : tournament.name;
}

export function matchLine(
  archive: Archive,
  match: Match,
  playerId: string,
  date: string,
): LinkLine {
  return {
    url: href(matchPath(match)),
    text: `v ${playerName(archive, opponentOf(match, playerId).playerId)}`,
    detail: `${eventOf(archive, match)} · ${stageTitle(archive, match)} · ${date}`,
  };
}
