import type { Tournament } from '../../squash/model.ts';
import type { Site } from '../site.ts';
import { isBig, listingOf, type Listing } from '../tournaments/listing.ts';
import { isToCome, tournamentsAhead } from './season.ts';

const SHOWN = 3;

export interface WhatsNext {
  title: string;
  tournaments: Listing[];
}

/** The soonest few, of which one is the next big event however many small ones precede it. */
export function whatsNext(site: Site, except?: Tournament): WhatsNext | null {
  const ahead = tournamentsAhead(site).filter(({ id }) => id !== except?.id);
  if (ahead.length === 0) return null;
  const last = Math.max(ahead.findIndex(isBig), SHOWN - 1);
  const chosen = ahead.filter((_, place) => place < SHOWN - 1 || place === last);
  return {
    title: chosen.every(({ id }) => isToCome(site, id)) ? 'Coming up' : 'Now and next',
    tournaments: chosen.map((tournament) => listingOf(site, tournament)),
  };
}
