import type { InputFile } from '../../src/cli/read-input.ts';
import { scratchArchive } from '../../src/cli/scratch-archive.ts';
import { createArchive, type Archive, type ArchiveChanges } from '../../src/squash/archive.ts';
import { forecastOf } from '../../src/squash/forecast/index.ts';
import { describeTiming, timeRuns } from './benchmark.ts';

const GROWTH = 10;
const DAY_MS = 86_400_000;

/** The same players play it all again and again, so that careers grow along with the archive. */
function repeated(archive: Archive, times: number): ArchiveChanges {
  const tournaments = [...archive.tournaments.values()];
  const matches = [...archive.matches.values()];
  const ends = tournaments.map(({ endDate }) => Date.parse(endDate));
  const span = Math.max(...ends) - Math.min(...ends) + 7 * DAY_MS;
  const later = (day: string, copy: number): string =>
    new Date(Date.parse(day) + copy * span).toISOString().slice(0, 10);
  const copies = Array.from({ length: times }, (_, copy) => copy);
  return {
    players: [...archive.players.values()],
    tournaments: copies.flatMap((copy) =>
      tournaments.map((tournament) => ({
        ...tournament,
        id: tournament.id * times + copy,
        startDate: tournament.startDate && later(tournament.startDate, copy),
        endDate: later(tournament.endDate, copy),
      })),
    ),
    matches: copies.flatMap((copy) =>
      matches.map((match) => ({
        ...match,
        id: match.id * times + copy,
        tournamentId: match.tournamentId * times + copy,
        when: { ...match.when, day: later(match.when.day, copy) },
      })),
    ),
  };
}

/** Gives the milliseconds that rating every player and forecasting every match took. */
function measure(records: ArchiveChanges): number {
  const timing = timeRuns(
    () => createArchive(records),
    (archive) => archive.matches.forEach((match) => forecastOf(archive, match)),
  );
  console.log(
    `Ratings and forecasts, ${records.matches.length} matches: ${describeTiming(timing)}`,
  );
  return timing.best;
}

export async function forecasts(files: readonly InputFile[]): Promise<void> {
  const archive = await scratchArchive(files);
  if (archive.matches.size === 0) throw new Error('The files hold no match to forecast.');
  const once = measure(repeated(archive, 1));
  const grown = measure(repeated(archive, GROWTH));
  console.log(`${GROWTH} times the matches took ${(grown / once).toFixed(1)} times as long.`);
}
