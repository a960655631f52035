import { freeSlug, slugify } from '../../text/slug.ts';
import { keyOf, lastWords, nameFromCity, toEdition, type Billed, type Edition } from './edition.ts';
import { joinEditions, sharedWords } from './join.ts';
import { LOOSE_ENDS } from './words.ts';

export interface Series {
  /** Short and lasting, with no year and no "the": "British Open". */
  name: string;
  slug: string;
  /** Oldest first. */
  editionIds: number[];
}

interface Event {
  name: string;
  /** For when another event has that name too. */
  fullName: string;
  isTyped: boolean;
  editions: Edition[];
}

/** Leaves room in a slug for an id. */
const LONGEST_STEM = 68;

const byDay = (a: Edition, b: Edition): number => a.day - b.day || a.id - b.id;

/** What the owner typed, else what its names have in common, as the latest spells it. */
function toEvent(editions: Edition[]): Event {
  const latest = editions.sort(byDay).at(-1) as Edition;
  const typed = editions.filter(({ isTyped }) => isTyped);
  const { name } = typed.at(-1) ?? latest;
  if (typed.length > 0) return { name, fullName: name, isTyped: true, editions };

  let count = sharedWords(editions) || latest.words.length;
  const isCut = editions.every(({ words }) => words.length > count);
  while (isCut && count > 1 && LOOSE_ENDS.has(latest.words.at(-count) ?? '')) count--;
  const shared = lastWords(name, count);
  const local = latest.range ? undefined : nameFromCity(latest);
  const shortest = local && local.length < shared.length ? local : shared;
  return { name: shortest, fullName: shared, isTyped: false, editions };
}

/** A typed name takes in the one inferred series that has it, however unlike the two are. */
function takeInNamesakes(namesakes: Event[]): Event[] {
  const typed = namesakes.filter(({ isTyped }) => isTyped);
  const inferred = namesakes.filter(({ isTyped }) => !isTyped);
  const own = typed.flatMap(({ editions }) => editions);
  if (own.length === 0) return namesakes;
  const takesIn = inferred.length === 1 && own.every(({ isTyped }) => isTyped);
  return takesIn
    ? [toEvent(namesakes.flatMap(({ editions }) => editions))]
    : [toEvent(own), ...inferred];
}

const firstId = ({ editions }: Event): number =>
  editions.reduce((least, { id }) => Math.min(least, id), Infinity);

/** Puts each tournament in one series, by what the owner typed or else by name, place and season. */
export function inferSeries(tournaments: Billed[]): Series[] {
  const events = joinEditions(tournaments.map(toEdition)).map(toEvent);
  const named = [...Map.groupBy(events, ({ name }) => keyOf(name)).values()]
    .map(takeInNamesakes)
    .flatMap((same) =>
      same.length > 1 ? same.map((event) => ({ ...event, name: event.fullName })) : same,
    );
  const taken = new Set<string>();
  // Of two with one name, the one entered first keeps its address.
  return named
    .sort((a, b) => Number(b.isTyped) - Number(a.isTyped) || firstId(a) - firstId(b))
    .map((event) => {
      const stem = slugify(event.name).slice(0, LONGEST_STEM) || 'event';
      const wanted = taken.has(slugify(stem)) ? `${stem}-${firstId(event)}` : stem;
      const slug = freeSlug(wanted, (each) => taken.has(each));
      taken.add(slug);
      return { name: event.name, slug, editionIds: event.editions.map(({ id }) => id) };
    });
}
