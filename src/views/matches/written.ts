import { eachTournament, type Archive } from '../../squash/archive.ts';
import { byStart, compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { excerptOf } from '../markdown.ts';

export function isWritten({ writeUp }: Match): boolean {
  return writeUp.trim() !== '';
}

/** What stands for a preview in a teaser, a feed or a description. Empty if nothing is written. */
export function openingOf({ standfirst, writeUp }: Match): string {
  return standfirst || (writeUp && excerptOf(writeUp));
}

const newestFirst = (a: Match, b: Match): number =>
  compareText(b.writtenAt ?? '', a.writtenAt ?? '') || byStart(b, a);

const writtenByTournament = eachTournament((matches) =>
  matches.filter(isWritten).sort(newestFirst),
);

/** The last matches whose write-ups went out, the latest first. */
export function newestWritten(archive: Archive, count: number): Match[] {
  return writtenByTournament(archive)
    .filter(({ length }) => length > 0)
    .sort((a, b) => newestFirst(a[0] as Match, b[0] as Match))
    .slice(0, count)
    .flat()
    .sort(newestFirst)
    .slice(0, count);
}
