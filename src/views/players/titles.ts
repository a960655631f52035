import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { opponentOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { titlesOf } from '../../squash/players/career.ts';
import { spanOf } from '../../squash/players/span.ts';
import { levelLabel, LEVELS, type Level } from '../../squash/tour/levels.ts';
import { levelOfMatch } from '../../squash/tour/match-level.ts';
import { monthOf } from '../matches/result-line.ts';
import type { LinkLine } from './link-line.ts';

export interface TitlesView {
  /** What they span. */
  note: string;
  /** The highest tier first, and within it the latest title. */
  tiers: { level: Level | null; lines: LinkLine[] }[];
}

export function titlesView(archive: Archive, playerId: string, decided: Match[]): TitlesView {
  const finals = titlesOf(decided, playerId).reverse();
  const byLevel = Map.groupBy(finals, (final) => levelOfMatch(archive, final));
  const lineOf = (final: Match, level: Level | null): LinkLine => {
    const tournament = tournamentOf(archive, final);
    const label = levelLabel(tournament, final.draw);
    const beaten = playerName(archive, opponentOf(final, playerId).playerId);
    return {
      url: href(matchPath(final)),
      text: tournament.name,
      detail: [label !== level && label, monthOf(final.when.day), `v ${beaten}`]
        .filter(Boolean)
        .join(' · '),
    };
  };
  return {
    note: `In events ${spanOf(decided)}`,
    tiers: [...LEVELS, null].flatMap((level) => {
      const lines = byLevel.get(level)?.map((final) => lineOf(final, level));
      return lines ? { level, lines } : [];
    }),
  };
}
