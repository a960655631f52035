// The compare page runs this in the reader's browser, so it imports nothing.

/*
 * The archive is partial, so a count that a reader would take for a career's says what it spans.
 * This is the one place that words it.
 */

interface Played {
  when: { day: string };
}

/** To follow what was counted: "covered here since 2021". The matches are oldest first. */
export function spanOf([first]: readonly Played[]): string {
  return first ? `covered here since ${first.when.day.slice(0, 4)}` : 'covered here';
}

interface Meetings {
  meetings: readonly Played[];
  earlier: object | null;
}

/** "meetings covered here since 2021", or "meetings" where the owner has typed the rest. */
export function meetingsSpanned({ meetings, earlier }: Meetings): string {
  return earlier ? 'meetings' : `meetings ${spanOf(meetings)}`;
}

/** To follow a head-to-head's score: " in meetings covered here since 2021". A whole one needs none. */
export function inMeetings(rivalry: Meetings): string {
  return rivalry.earlier ? '' : ` in ${meetingsSpanned(rivalry)}`;
}
