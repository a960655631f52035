import type { PlayerRecord } from '../../../../api/records/player.ts';
import type { WikiPerson } from '../../../../api/records/wiki-person.ts';
import { LOCALE } from '../../../../site/constants.ts';
import { capitalised } from '../../../../squash/text/wording.ts';

export function birthdayInWords(day: string): string {
  return new Date(day).toLocaleDateString(LOCALE, { dateStyle: 'long', timeZone: 'UTC' });
}

const FIELDS = {
  born: { label: 'Date of birth', inWords: birthdayInWords },
  height_cm: { label: 'Height', inWords: (cm: string) => `${cm} cm` },
  hand: { label: 'Playing hand', inWords: capitalised },
  wikipedia_url: { label: 'Article', inWords: (url: string) => url.replace(/^https?:\/\//, '') },
};
export type OfferedField = keyof typeof FIELDS;

export interface Offer {
  field: OfferedField;
  label: string;
  /** Null offers to remove what is stored. */
  offered: string | null;
  stored: string | null;
}

/** Then what is stored may be a namesake's. */
export function hasOtherWikiPage(player: PlayerRecord, person: WikiPerson): boolean {
  return player.wikipedia_url !== undefined && player.wikipedia_url !== person.wikipedia_url;
}

export function offersFor(player: PlayerRecord, person: WikiPerson): Offer[] {
  return (Object.keys(FIELDS) as OfferedField[]).flatMap((field) => {
    const { label, inWords } = FIELDS[field];
    const [offered = null, stored = null] = [person[field], player[field]].map((value) =>
      value ? inWords(`${value}`) : null,
    );
    const isOffered = offered !== null || (stored !== null && hasOtherWikiPage(player, person));
    return isOffered ? { field, label, offered, stored } : [];
  });
}
