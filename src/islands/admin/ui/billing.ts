import type { MatchRecord } from '../../../api/records/match.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import type { DrawName } from '../../../squash/model.ts';
import { DRAW_TITLES } from '../../../squash/text/wording.ts';

export function nameIn(match: MatchRecord, idName: string): string {
  return idName === match.id_name_one ? match.name_one : match.name_two;
}

export function titleOf(match: Pick<MatchRecord, 'name_one' | 'name_two'>): string {
  return `${match.name_one} v ${match.name_two}`;
}

/** The name with its year, unless it holds that already. */
export function editionOf({ name, end_date }: TournamentRecord): string {
  const year = end_date.slice(0, 4);
  return name.includes(year) ? name : `${name} ${year}`;
}

export function stageOf(draw: DrawName | null, round: string | null): string {
  return [draw && DRAW_TITLES[draw], round].filter(Boolean).join(' ');
}

/** Whatever is known, on one line. */
export function dotted(...parts: (string | null | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

export const DRAW_LABELS: Record<DrawName, string> = { men: 'Men', women: 'Women' };
export const DRAW_OPTIONS = Object.entries(DRAW_LABELS) as [DrawName, string][];
