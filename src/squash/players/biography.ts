export const HANDS = ['right', 'left'] as const;
export type Hand = (typeof HANDS)[number];
export const HAND_TITLES: Record<Hand, string> = { right: 'Right-handed', left: 'Left-handed' };

/** Anything outside is a slip, such as a weight or the wrong unit. */
export const HEIGHTS_CM = { least: 120, most: 230 } as const;

export interface Biography {
  born: string | null;
  heightCm: number | null;
  hand: Hand | null;
  /** The owner's note on how she plays, as plain text. */
  style: string | null;
  wikipediaUrl: string | null;
}

/** In whole years. Null if her date of birth is unknown, or after the day. */
export function ageOn(
  { biography }: { biography?: Pick<Biography, 'born'> },
  day: string,
): number | null {
  if (!biography?.born || day < biography.born) return null;
  const years = Number(day.slice(0, 4)) - Number(biography.born.slice(0, 4));
  return day.slice(5, 10) < biography.born.slice(5) ? years - 1 : years;
}

/** As a page prints it: "1.68 m". */
export function describeHeight(cm: number): string {
  return `${(cm / 100).toFixed(2)} m`;
}
