import { tournamentOf, type Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { levelOf, type Level } from './levels.ts';

/** The level at which a match was played, and so that of a title from `titlesOf`. */
export function levelOfMatch(archive: Archive, match: Match): Level | null {
  return levelOf(tournamentOf(archive, match), match.draw);
}
