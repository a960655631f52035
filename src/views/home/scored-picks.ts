import { DateTime } from 'luxon';
import { byStart } from '../../squash/match.ts';
import type { Tournament } from '../../squash/model.ts';
import { shortDay } from '../dates.ts';
import { denseRow, matchupOf, type DenseRow } from '../matches/match-row.ts';
import type { Site } from '../site.ts';
import { isFresh, todayAt } from '../spoilers/index.ts';

export interface ScoredPicks {
  title: string;
  right: number;
  /** Whether the verdicts wait behind the switch. */
  isFresh: boolean;
  picks: {
    url: string;
    matchup: string;
    pick: string;
    verdict: NonNullable<DenseRow['verdict']>;
  }[];
}

/** Our own picks of the last day before today on which any was scored. */
export function scoredPicks(site: Site, tournament: Tournament): ScoredPicks | null {
  const { archive } = site;
  const today = todayAt(site, tournament);
  const picked = archive
    .matchesIn(tournament.id)
    .filter(({ prediction, when }) => prediction && when.known !== 'event')
    .filter(({ when }) => today === null || when.day < today)
    .sort(byStart);
  for (const [day, matches] of [...Map.groupBy(picked, ({ when }) => when.day)].reverse()) {
    const picks = matches.flatMap((match) => {
      const { url, prediction: pick, verdict, isPickFromModel } = denseRow(site, match);
      return verdict && !isPickFromModel
        ? { url, matchup: matchupOf(archive, match), pick, verdict }
        : [];
    });
    if (picks.length === 0) continue;
    const isYesterday = DateTime.fromISO(day).plus({ days: 1 }).toISODate() === today;
    return {
      title: isYesterday ? 'Yesterday’s picks' : `Our picks of ${shortDay(day)}`,
      right: picks.filter(({ verdict }) => verdict.tone === 'right').length,
      isFresh: isFresh(site, tournament),
      picks,
    };
  }
  return null;
}
