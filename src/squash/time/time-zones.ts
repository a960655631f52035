import { IANAZone } from 'luxon';

/**
 * Abbreviations that several places share, or that leave summer time open, with what they may mean.
 * `Intl` takes most of them for one place without a word: BST is Bangladesh, and ART is Egypt.
 */
const MEANINGS = new Map(
  Object.entries({
    ACT: ['Australia/Darwin', 'America/Rio_Branco'],
    ADT: ['America/Halifax'],
    AEDT: ['Australia/Sydney'],
    AEST: ['Australia/Sydney', 'Australia/Brisbane'],
    ART: ['America/Buenos_Aires', 'Africa/Cairo'],
    AST: ['America/Halifax', 'Asia/Qatar', 'America/Anchorage'],
    BST: ['Europe/London', 'Asia/Dhaka'],
    CDT: ['America/Chicago', 'America/Havana'],
    CEST: ['Europe/Paris'],
    CST: ['America/Chicago', 'America/Mexico_City', 'Asia/Shanghai'],
    ECT: ['America/Guayaquil', 'Europe/Paris'],
    EDT: ['America/New_York'],
    EEST: ['Africa/Cairo', 'Europe/Athens'],
    EST: ['America/New_York', 'America/Panama', 'Australia/Sydney'],
    GST: ['Asia/Dubai'],
    IST: ['Asia/Kolkata', 'Europe/Dublin', 'Asia/Jerusalem'],
    MDT: ['America/Denver'],
    MST: ['America/Denver', 'America/Phoenix', 'Asia/Kuala_Lumpur'],
    NST: ['America/St_Johns', 'Pacific/Auckland'],
    PDT: ['America/Los_Angeles'],
    PST: ['America/Los_Angeles', 'Asia/Karachi', 'Asia/Manila'],
    SST: ['Asia/Singapore', 'Pacific/Pago_Pago', 'Pacific/Guadalcanal'],
  }),
);

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

/** The zones that an ambiguous abbreviation may stand for; none for any other text. */
export function zonesMeantBy(zone: string): string[] {
  return MEANINGS.get(zone.toUpperCase()) ?? [];
}

/** Why a zone that a clock may accept can't be trusted, and what to choose; null if it can. */
export function zoneDoubt(zone: string | null | undefined): string | null {
  const meant = zonesMeantBy(zone ?? '');
  if (meant.length === 0) return null;
  return `"${zone}" does not say which place's clock is meant. Choose a time zone such as ${either.format(meant)}.`;
}

/** Whether a clock can be set by it, as it can by every stored zone. */
export function isUsableZone(zone: string): boolean {
  // `create` remembers each zone, where checking one afresh takes a formatter per row.
  return IANAZone.create(zone).isValid;
}

/** Why this can't be given as a new zone; null if it can. */
export function zoneProblem(zone: string): string | null {
  const unknown = `"${zone}" is not a time zone. Choose one such as Africa/Cairo.`;
  return zoneDoubt(zone) ?? (isUsableZone(zone) ? null : unknown);
}
