import { eachTournament, type Archive } from '../../squash/archive.ts';
import { byStart, compareText } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';

/* A match of unknown day is in none of these. */

const isDated = ({ when }: Match): boolean => when.known !== 'event';

const daysOfEach = eachTournament((matches, _archive, id) =>
  [...new Set(matches.filter(isDated).map(({ when }) => when.day))].map((day) => ({ day, id })),
);

const byDay = derive((archive: Archive) =>
  Map.groupBy(daysOfEach(archive).flat(), ({ day }) => day),
);

const tournamentsOn = derive((archive: Archive, day: string) => byDay(archive).get(day) ?? []);

/** Earliest first. */
export const daysOfPlay = derive((archive: Archive) =>
  [...byDay(archive).keys()].sort(compareText),
);

const places = derive(
  (archive: Archive) => new Map(daysOfPlay(archive).map((day, place) => [day, place])),
);

/** The day of play that is so many after this one. */
export const dayOfPlayAfter = derive(
  (archive: Archive, day: string, steps: number) =>
    daysOfPlay(archive)[(places(archive).get(day) ?? NaN) + steps],
);

/** In order of play. */
export const matchesOn = derive((archive: Archive, day: string): readonly Match[] =>
  tournamentsOn(archive, day)
    .flatMap(({ id }) => archive.matchesIn(id))
    .filter((match) => isDated(match) && match.when.day === day)
    .sort(byStart),
);
