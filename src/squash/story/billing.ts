import { ranksIn } from '../facts/ranking.ts';
import type { Subject } from '../facts/subject.ts';
import { entrantOf } from '../match.ts';
import type { Entrant } from '../model.ts';
import { countryName } from '../players/countries.ts';

const WAYS_IN: Record<string, string> = { Q: 'qualifier', WC: 'wildcard', LL: 'lucky loser' };

const TAKES_ARTICLE =
  /^United |(Islands|Republic)$|^(Netherlands|Philippines|Bahamas|Maldives|Seychelles|Gambia|Isle of Man)$/;

/** "top seed", "No 5 seed", "qualifier". Null for a band of seeds, or none. */
export function billingOf({ seed }: Entrant): string | null {
  if (seed === '1') return 'top seed';
  if (/^\d+$/.test(seed ?? '')) return `No ${seed} seed`;
  return seed && Object.hasOwn(WAYS_IN, seed) ? (WAYS_IN[seed] ?? null) : null;
}

/** As she was entered: a later match must not change it. */
export function nationOf({ archive, match, id }: Subject): string | null {
  return entrantOf(match, id).country ?? archive.players.get(id)?.country ?? null;
}

/**
 * A player at her first mention, by rank or else by seed, and by country: "Egypt’s world No 3 Ann
 * One", "top seed Bea Two of Wales". The other is given if she has been introduced already.
 */
export function introduced(player: Subject, other: Subject | undefined): string {
  const { archive, match, id, name, their } = player;
  const [rank] = ranksIn(archive, match, id);
  const billing = rank === null ? billingOf(entrantOf(match, id)) : `world No ${rank}`;
  const billed = billing ? `${billing} ${name}` : name;
  const code = nationOf(player);
  if (!code) return billed;
  if (other && nationOf(other) === code && (rank !== null || !billing))
    return `${their} ${billing ? `${billing} ` : ''}compatriot ${name}`;
  const country = countryName(code);
  if (TAKES_ARTICLE.test(country)) return `${billed} of the ${country}`;
  // "England’s top seed" would be the best of several.
  const isPossessive = !country.endsWith('s') && (!billing || (rank !== null && !other));
  return isPossessive ? `${country}’s ${billed}` : `${billed} of ${country}`;
}
