import type { MatchRecord } from '../../../../api/records/match.ts';
import { dateParts } from '../../../../api/rules/record-rules.ts';
import { toMatch } from '../../../../api/to-model.ts';
import { byStart } from '../../../../squash/match.ts';
import { titleOf } from '../../ui/billing.ts';

export interface PickLine {
  time: string | null;
  matchup: string;
  pick: string;
}

export interface PickSheet {
  siteName: string;
  title: string;
  picks: PickLine[];
  url: string;
}

/** Only what visitors can see, in order of play, and never a result. */
export function picksOn(day: string, matches: MatchRecord[]): PickLine[] {
  return matches
    .filter((match) => !match.draft && match.predictionString && match.schedule === 'scheduled')
    .filter((match) => dateParts(match).day === day)
    .sort((a, b) => byStart(toMatch(a), toMatch(b)))
    .map((match) => ({
      time: dateParts(match).time,
      matchup: titleOf(match),
      pick: match.predictionString,
    }));
}

export function picksAsText({ title, picks, url }: PickSheet): string {
  const lines = picks.map(
    ({ time, matchup, pick }) => `${time ? `${time} ` : ''}${matchup}: ${pick}`,
  );
  return [`Our picks: ${title}`, '', ...lines, '', url].join('\n');
}
