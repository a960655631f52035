/** A tournament shows the tour at work for this long. The rest of a longer gap is the archive's. */
const DAYS_COVERED = 14;

/** A count that stands still during gaps in the archive, so that they are nobody's absence. */
export interface Coverage {
  day: number;
  /** The days up to then that the archive covers. */
  covered: number;
}

/** The count on a later day, with no tournament between. */
export function coveredBy(last: Coverage, day: number): number {
  return last.covered + Math.min(day - last.day, DAYS_COVERED);
}
