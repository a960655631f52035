import type { PlayerRecord } from '../../../../api/records/player.ts';
import { AS_STATED } from '../../../../api/records/question.ts';
import { drawOfGender } from '../../../../api/rules/record-rules.ts';
import { countryName, isSameCountry } from '../../../../squash/players/countries.ts';
import { nameKey } from '../../../../squash/players/names.ts';
import type { Appearance } from '../../../matches/table.ts';
import { savePlayer } from '../../../players/save.ts';
import { dayInWords } from '../../apply/differences.ts';
import type { Plan } from '../plan.ts';
import type { ResolvedEntrant, ResolvedMatch } from '../planned-rows.ts';
import type { Asking } from '../questions.ts';
import { areSlips, reportSlip } from './slips.ts';

/* One name for two people shows as two countries in a season, or two places on a day. */

type Sighting = Omit<Appearance, 'tourn_id'> & { event: unknown };

interface Incoming extends Sighting {
  match: ResolvedMatch;
  entrant: ResolvedEntrant;
}

/** A season runs from August, though people also count it by the year. */
function seasonsOf({ date }: Sighting): number[] {
  const year = Number(date.slice(0, 4));
  return [year, date.slice(5) < '08' ? year - 0.5 : year + 0.5];
}

/** A plate or a play-off may be kept as a tournament of its own. */
function isSamePlace(a: Sighting, b: Sighting): boolean {
  if (a.event === b.event || (a.city && a.city === b.city)) return true;
  const stem = ({ tournament }: Sighting): string => nameKey(tournament.replace(/\d{4}/, ''));
  return stem(a).startsWith(stem(b)) || stem(b).startsWith(stem(a));
}

/** What is known of where one player has been. */
class Career {
  readonly #bySeason = new Map<number, Map<string, Sighting>>();
  readonly #byDay = new Map<string, Sighting>();

  constructor(sightings: Sighting[]) {
    for (const each of sightings) this.add(each);
  }

  add(sighting: Sighting): void {
    const { country, day } = sighting;
    if (day && !this.#byDay.has(day)) this.#byDay.set(day, sighting);
    if (!country) return;
    for (const season of seasonsOf(sighting)) {
      const countries = this.#bySeason.get(season) ?? new Map<string, Sighting>();
      this.#bySeason.set(season, countries.set(country, sighting));
    }
  }

  /** A change of country is asked about once: after that, the season knows both. */
  otherCountry(sighting: Sighting): Sighting | undefined {
    const { country } = sighting;
    if (!country) return undefined;
    const seasons = seasonsOf(sighting).flatMap((season) => this.#bySeason.get(season) ?? []);
    if (seasons.some((countries) => countries.has(country))) return undefined;
    const known = seasons.flatMap((countries) => [...countries.values()]);
    return known.some((each) => isSameCountry(each.country ?? '', country)) ? undefined : known[0];
  }

  otherPlace(sighting: Sighting): Sighting | undefined {
    const known = this.#byDay.get(sighting.day ?? '');
    return known && !isSamePlace(known, sighting) ? known : undefined;
  }
}

function sightingsIn(match: ResolvedMatch): Incoming[] {
  const { row, plan, entrants } = match;
  const isOnCourt =
    (row.schedule ?? 'scheduled') === 'scheduled' && row.result?.status !== 'walkover';
  return entrants.map((entrant, side) => ({
    match,
    entrant,
    event: plan.stored?.tourn_id ?? plan,
    tournament: plan.fields.name ?? '',
    city: plan.fields.city ?? plan.stored?.city ?? null,
    opponent: entrants[side ? 0 : 1].player.id_name,
    country: entrant.country ?? null,
    date: row.day ?? plan.fields.end_date ?? '',
    day: (isOnCourt ? row.day : undefined) ?? null,
  }));
}

/** Parts what the archive will still say of a player from what the rows say afresh. */
function setAgainstArchive(
  { store, players }: Plan,
  player: PlayerRecord,
  incoming: Incoming[],
): { known: Sighting[]; fresh: Incoming[] } {
  if (players.isNew(player)) return { known: [], fresh: incoming };
  const stored = store.matches.appearancesOf(player.id_name);
  const byEvent = Map.groupBy(stored, ({ tourn_id }): unknown => tourn_id);
  const corrected = new Set<Appearance>();
  const fresh = incoming.filter(({ event, opponent, country, day }) => {
    const meetings = byEvent.get(event)?.filter((each) => each.opponent === opponent) ?? [];
    const saysNoMore = (each: Appearance): boolean =>
      (country ?? each.country) === each.country && (day ?? each.day) === each.day;
    if (meetings.some(saysNoMore)) return false;
    for (const each of meetings) corrected.add(each);
    return true;
  });
  const known = stored
    .filter((each) => !corrected.has(each))
    .map((each): Sighting => ({ ...each, event: each.tourn_id }));
  // One who has yet to play is from where her record says, whatever the season.
  const [first] = fresh;
  if (stored.length === 0 && first)
    known.push({ ...first, tournament: '', country: player.country, day: null });
  return { known, fresh };
}

function questionAbout(sighting: Incoming, career: Career): Asking | undefined {
  const [country, place] = [career.otherCountry(sighting), career.otherPlace(sighting)];
  if (!country && !place) return undefined;
  const { name, id_name } = sighting.entrant.player;
  const from = (each: Sighting): string => countryName(each.country ?? '');
  const when = country?.tournament ? `at ${country.tournament} that season` : 'in the archive';
  const oddities = [
    country && `is from ${from(sighting)} here, but from ${from(country)} ${when}`,
    place && `also plays at ${place.tournament} on ${dayInWords(place.date)}`,
  ];
  const question = `${name} ${oddities.filter(Boolean).join(', and ')}.`;
  const { line, part } = sighting.match.row;
  return { line, part, kind: 'namesake', about: id_name, question };
}

/** Goes through a player's new matches, and gives those that `isAnother` puts down to a namesake. */
function followCareer(
  { known, fresh }: ReturnType<typeof setAgainstArchive>,
  isAnother: (asking: Asking) => boolean,
): Incoming[][] {
  const career = new Career(known);
  const namesakes: Incoming[][] = [];
  const taken = new Set<Incoming>();
  for (const [index, sighting] of fresh.entries()) {
    if (taken.has(sighting)) continue;
    const asking = questionAbout(sighting, career);
    if (!asking || !isAnother(asking)) {
      career.add(sighting);
      continue;
    }
    const country = career.otherCountry(sighting) && sighting.country;
    const rest = fresh.filter((each) => !taken.has(each));
    const ofCountry = fresh.slice(index).filter((each) => country && each.country === country);
    const events = new Set([sighting, ...ofCountry].map(({ event }) => event));
    const hers = rest.filter(
      (each) => events.has(each.event) && (!country || (each.country ?? country) === country),
    );
    for (const each of hers) taken.add(each);
    namesakes.push(hers);
  }
  return namesakes;
}

const latestCountry = (sightings: Sighting[]): string | null =>
  sightings.toSorted((a, b) => a.date.localeCompare(b.date)).findLast(({ country }) => country)
    ?.country ?? null;

function addNamesake({ store, players }: Plan, player: PlayerRecord, hers: Incoming[]): void {
  const namesake = players.add(player.name, drawOfGender(player.gender));
  savePlayer(store, { id_name: namesake.id_name, country: latestCountry(hers) });
  for (const { match, entrant } of hers) {
    entrant.player = namesake;
    match.fixture = undefined;
    if (match.winnerId === player.id_name) match.winnerId = namesake.id_name;
  }
}

const CHOICES = [
  { value: AS_STATED, label: 'It is right as it stands: one person', meaning: false },
  { value: 'another', label: 'Another person with this name', meaning: true },
];

/** Asks whether a name is two people's, and gives the second her rows. Call it before they are saved. */
export function tellNamesakesApart(plan: Plan, matches: ResolvedMatch[]): void {
  const sightings = matches.filter(({ row }) => !row.exported).flatMap(sightingsIn);
  const careers = [
    ...Map.groupBy(sightings, ({ entrant }) => entrant.player.id_name).values(),
  ].flatMap((incoming) => {
    const player = incoming[0]?.entrant.player;
    return player ? { player, ...setAgainstArchive(plan, player, incoming) } : [];
  });
  const odd: Asking[] = [];
  const doubtful = careers.filter((career) => {
    const before = odd.length;
    followCareer(career, (asking) => {
      odd.push(asking);
      return false;
    });
    return odd.length > before;
  });
  if (areSlips(plan, odd, matches.length)) {
    for (const each of odd) reportSlip(plan, each);
    return;
  }
  const isAnother = (asking: Asking): boolean =>
    plan.questions.ask({ ...asking, choices: CHOICES }) ?? false;
  for (const { player, known, fresh } of doubtful) {
    const namesakes = followCareer({ known, fresh }, isAnother);
    for (const hers of namesakes) addNamesake(plan, player, hers);
    if (namesakes.length === 0 || player.country) continue;
    // She had no country, and may have been given her namesake's.
    const own = fresh.filter(({ entrant }) => entrant.player.id_name === player.id_name);
    savePlayer(plan.store, { id_name: player.id_name, country: latestCountry([...known, ...own]) });
  }
}
