import type { Archive } from '../../archive.ts';
import { historyBefore } from '../../forecast/index.ts';
import { dayText } from '../../forecast/rating.ts';
import type { DrawName } from '../../model.ts';
import { derive } from '../../reactive/derive.ts';
import { listsOf, standingOn, typedRanks, type Standing } from './index.ts';

const latestOf = (days: (string | undefined)[]): string | undefined =>
  days
    .filter((day) => day !== undefined)
    .sort()
    .at(-1);

/** The nearest that a page, which has no clock, comes to today: the draw's last result or list. */
export const latestDay = derive((archive: Archive, draw: DrawName): string => {
  const rated = historyBefore(archive, draw).lastBefore(Infinity);
  const known = latestOf([rated && dayText(rated.day), listsOf(archive, draw).at(-1)?.date]);
  return known ?? '1970-01-01';
});

/** The rank that she has now, which may have been typed on a match of a tournament under way. */
export const currentStanding = derive((archive: Archive, playerId: string): Standing | null => {
  const draw = archive.players.get(playerId)?.draw;
  const typed = typedRanks(archive, playerId).at(-1);
  const day = latestOf([draw && latestDay(archive, draw), typed?.date]);
  return day ? standingOn(archive, playerId, day) : null;
});
