import { seriesPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { DRAW_NAMES, type Tournament } from '../../squash/model.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { seriesOf } from '../../squash/tour/series/index.ts';
import { longDay } from '../dates.ts';
import { calendarPath } from '../feeds/addresses.ts';
import type { Site } from '../site.ts';
import { todayAt } from '../spoilers/index.ts';
import { holderOf } from './holders.ts';

export interface Billing {
  /** Only those that are known. */
  details: { label: string; text: string }[];
  /** Null once its last day has passed. */
  calendarUrl: string | null;
  /** Null while it is the only edition. */
  seriesUrl: string | null;
}

/** As printed, with the owner's level where the words do not say it. */
function tierDetails({ tier, level, drawTiers }: Tournament): { label: string; text?: string }[] {
  const shared = tier && level && !tier.includes(level) ? `${tier} (${level})` : (tier ?? level);
  if (!drawTiers) return [{ label: 'Tier', text: shared }];
  return DRAW_NAMES.map((draw) => ({
    label: `${DRAW_TITLES[draw]} tier`,
    text: drawTiers[draw] ?? shared,
  }));
}

export function billingOf(site: Site, tournament: Tournament): Billing {
  const { id, startDate, endDate, prizeMoney, venue } = tournament;
  const { slug, editionIds } = seriesOf(site.archive, id);
  const today = todayAt(site, tournament);
  const details = [
    ...tierDetails(tournament),
    { label: 'Final day', text: startDate ? null : longDay(endDate) },
    { label: 'Prize money', text: prizeMoney },
    { label: 'Venue', text: venue },
    ...DRAW_NAMES.map((draw) => ({
      label: `${DRAW_TITLES[draw]} holder`,
      text: holderOf(site, tournament, draw),
    })),
  ];
  return {
    details: details.flatMap(({ label, text }) => (text ? { label, text } : [])),
    calendarUrl: today !== null && today <= endDate ? href(calendarPath(id)) : null,
    seriesUrl: editionIds.length > 1 ? href(seriesPath(slug)) : null,
  };
}
