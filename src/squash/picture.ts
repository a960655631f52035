export interface PictureCredit {
  author: string;
  licence: string | null;
  licenceUrl: string | null;
  sourceUrl: string | null;
  /** The owner holds the rights to it. */
  isOwn: boolean;
}

/** In per cent from the left and from the top. */
export interface Focus {
  x: number;
  y: number;
}

export interface Picture {
  /** Of its content, and the start of its files' names. */
  hash: string;
  caption: string | null;
  /** To be shown wherever the picture is. */
  credit: PictureCredit | null;
  /** Null until the owner sets one. */
  focus: Focus | null;
}

/** With any version and any country's port, as in "CC BY-SA 3.0 de". Not NC or ND. */
const FREE_WITH_CREDIT =
  /^CC[ -]?BY(?:[ -]SA)?(?:[ -]\d\.\d(?:[ -](?:(?!nc|nd)[a-z]{2,3}|International))?)?$/i;
const FREE_OUTRIGHT = /^(?:CC0(?: 1\.0)?|Public domain)$/i;

/** What a licence lets anyone do, if it is known to allow cropping and passing on. */
export function freedomOf(licence: string | null): 'outright' | 'with credit' | null {
  if (FREE_OUTRIGHT.test(licence ?? '')) return 'outright';
  return FREE_WITH_CREDIT.test(licence ?? '') ? 'with credit' : null;
}

/** A share card is a new work that other sites copy, so a picture of unknown rights stays off it. */
export function mayGoOnCard(credit: Pick<PictureCredit, 'licence' | 'isOwn'> | null): boolean {
  return credit !== null && (credit.isOwn || freedomOf(credit.licence) !== null);
}
