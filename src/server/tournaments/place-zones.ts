import { createRequire } from 'node:module';
import type { CityData } from 'city-timezones';
import { LRUCache } from 'lru-cache';
import { DateTime } from 'luxon';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { regionOf } from '../../squash/players/countries.ts';
import { nameKey } from '../../squash/players/names.ts';
import { isUsableZone } from '../../squash/time/time-zones.ts';

type Place = Pick<TournamentRecord, 'city' | 'country' | 'start_date' | 'end_date'>;

/** The list lacks most small towns, so a small one in it may only be a namesake of the venue's. */
const LEAST_PEOPLE = { inCountry: 50_000, inWorld: 1_000_000 };
/** A city this many times the size of a namesake is the one that its bare name means. */
const DWARFS = 20;

/** It takes 6 MB, and most countries have one clock, so it is loaded only when needed. */
function allCities(): CityData[] {
  const list = createRequire(import.meta.url)('city-timezones') as { cityMapping: CityData[] };
  return list.cityMapping;
}

const cityKey = (name: string): string => nameKey(name.replace(/ city$/i, ''));

/** "Portland, Oregon" is a name and then a state. A known state serves for a town that is not listed. */
function citiesMeantBy(typed: string, region: string | undefined): CityData[] {
  const parts = typed.split(/\s*[,()]\s*|\s+(?=[A-Z]\.?[A-Z]\.?$)/, 2);
  const [name = '', state] = parts.map((part) => cityKey(part));
  const cities = allCities().filter(({ iso2, timezone }) => timezone && (region ?? iso2) === iso2);
  const inState = cities.filter(({ state_ansi, province }) =>
    [state_ansi, province].some((each) => state && each && cityKey(each) === state),
  );
  const isNamed = ({ city }: CityData): boolean => cityKey(city.replace(/,.*/, '')) === name;
  if (inState.length > 0) return inState.some(isNamed) ? inState.filter(isNamed) : inState;

  const named = cities.filter(isNamed);
  const most = Math.max(...named.map(({ pop }) => pop));
  if (most < (region ? LEAST_PEOPLE.inCountry : LEAST_PEOPLE.inWorld)) return [];
  return named.filter(({ pop }) => pop * DWARFS > most);
}

/** One zone for each clock, where several keep the same time throughout the tournament. */
function clocksAmong(zones: string[], { start_date, end_date }: Place): string[] {
  const offsets = (zone: string): string =>
    [`${start_date ?? end_date}T00:00`, `${end_date}T23:59`]
      .map((moment) => DateTime.fromISO(moment, { zone }).offset)
      .join();
  const clocks = Map.groupBy([...new Set(zones)].filter(isUsableZone), offsets);
  return [...clocks.values()].flatMap((same) => same.slice(0, 1));
}

function infer(place: Place): string[] {
  const region = regionOf(place.country ?? '')?.slice(0, 2);
  const ofCountry = region ? (new Intl.Locale('und', { region }).getTimeZones() ?? []) : [];
  if (ofCountry.length === 1) return ofCountry;
  const cities = place.city ? citiesMeantBy(place.city, region) : [];
  const ofCity = clocksAmong(
    cities.toSorted((a, b) => b.pop - a.pop).map(({ timezone }) => timezone),
    place,
  );
  return ofCity.length === 1 ? ofCity : clocksAmong(ofCountry, place);
}

const known = new LRUCache<string, string[]>({ max: 10_000 });

/** The zones that a place may be in: one where it can be told, else its country's, else none. */
export function placeZones({ city, country, start_date, end_date }: Place): string[] {
  const place = { city, country, start_date, end_date };
  const key = JSON.stringify(place);
  const zones = known.get(key) ?? infer(place);
  known.set(key, zones);
  return zones;
}
