import type { TournamentInput, TournamentRecord } from '../../../api/records/tournament.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import type { Saved } from '../../db/saved.ts';
import type { Store } from '../../db/store.ts';
import { saveTournament } from '../../tournaments/save.ts';
import type { InferredFact } from '../../tournaments/tables.ts';
import type { ExportDetails } from '../rows/export-details.ts';
import type { DrawTiers, TournamentFacts } from '../rows/incoming.ts';
import { missing, RowFault } from '../rows/refusal.ts';
import { tiersAfter } from './tiers.ts';

const ALL_FACTS: InferredFact[] = ['start_date', 'end_date', 'tFormat', 'men', 'women'];

/** A tournament, stored or new, as the rows of a file build it up. */
export class TournamentPlan {
  stored: TournamentRecord | undefined;
  /** The facts that nobody has stated, and that the matches may therefore set. */
  readonly inferred: Set<InferredFact>;
  readonly fields: TournamentInput;
  /** An export's account of it, which leaves nothing to infer. */
  described: ExportDetails | undefined;
  /** What cells said of these, which an export's details also hold. */
  readonly #billing: Pick<TournamentInput, 'tier' | 'prize_money' | 'venue' | 'series'> = {};
  readonly #drawTiers: DrawTiers = {};

  constructor(
    fields: TournamentInput,
    stored?: TournamentRecord,
    inferred: Iterable<InferredFact> = ALL_FACTS,
  ) {
    this.fields = fields;
    this.stored = stored;
    this.inferred = new Set(inferred);
  }

  static of(store: Store, stored: TournamentRecord): TournamentPlan {
    const { tourn_id, name, start_date, end_date } = stored;
    const fields = { tourn_id, name, start_date, end_date };
    return new TournamentPlan(fields, stored, store.inferredFacts.of(stored));
  }

  takeFacts(facts: TournamentFacts): void {
    const { city, country, timeZone, startDate, endDate, tier, prizeMoney, venue } = facts;
    const { fields, inferred } = this;
    fields.city = city ?? fields.city;
    fields.country = country ?? fields.country;
    fields.time_zone = timeZone ?? fields.time_zone;
    if (tier) this.#billing.tier = tier;
    if (prizeMoney) this.#billing.prize_money = prizeMoney;
    if (venue) this.#billing.venue = venue;
    if (facts.series) this.#billing.series = facts.series;
    for (const draw of DRAW_NAMES) this.takeDrawTier(draw, facts.drawTiers?.[draw]);
    if (startDate) {
      fields.start_date = startDate;
      inferred.delete('start_date');
    }
    if (endDate) {
      fields.end_date = endDate;
      inferred.delete('end_date');
    }
  }

  takeDrawTier(draw: DrawName, tier: string | undefined): void {
    if (tier) this.#drawTiers[draw] = tier;
  }

  /** Stretches dates that were never stated, to take in a match's day. */
  cover(day: string): void {
    const { fields, inferred } = this;
    if (inferred.has('end_date') && day > (fields.end_date ?? '')) fields.end_date = day;
    const earliest = fields.start_date ?? fields.end_date ?? day;
    if (inferred.has('start_date') && day <= earliest) fields.start_date = day;
  }

  save(store: Store, more: TournamentInput): Saved<TournamentRecord> {
    if (!this.fields.end_date) {
      missing(
        'date',
        `"${this.fields.name}" is new, so fill in its date, or choose a day for the whole file.`,
      );
    }
    const input = { ...this.fields, ...more, ...this.#billing };
    const saved = saveTournament(
      store,
      { ...input, ...tiersAfter(store, this.stored, input, this.#drawTiers) },
      { isImport: true, isExported: this.described !== undefined },
    );
    const inferred = this.described ? (this.described.inferred ?? []) : this.inferred;
    store.inferredFacts.replace(saved.record, inferred);
    this.stored = saved.record;
    this.fields.tourn_id = saved.record.tourn_id;
    return saved;
  }
}

const DAY_MS = 86_400_000;
/** Under a name with no year, a match further off than this belongs to another edition. */
const MAX_DAYS_APART = 120;
/** A name that was given up may since have gone to another event, so it reaches less far. */
const MAX_DAYS_FROM_RENAMED = 14;
const YEAR = /\b(19|20)\d\d\b/;

function daysAway({ fields }: TournamentPlan, day: string): number {
  if (!fields.end_date) return 0;
  const early = Date.parse(fields.start_date ?? fields.end_date) - Date.parse(day);
  const late = Date.parse(day) - Date.parse(fields.end_date);
  return Math.max(0, early, late) / DAY_MS;
}

function nearest(plans: TournamentPlan[], name: string, day?: string): TournamentPlan | undefined {
  const distances = plans.map((plan) => (day ? daysAway(plan, day) : 0));
  const least = distances.reduce((a, b) => Math.min(a, b), Infinity);
  if (least > MAX_DAYS_APART && !YEAR.test(name)) return undefined;
  const [found, rival] = plans.filter((_, index) => distances[index] === least);
  if (!rival) return found;
  throw new RowFault(
    `More than one tournament is called "${name}". Give the row a date that tells which.`,
  );
}

/** Finds the tournament that a row means, or plans a new one. */
export class TournamentDirectory {
  readonly #byId = new Map<number, TournamentPlan>();
  readonly #byName = new Map<string, TournamentPlan[]>();
  readonly #byFormerName: Map<string, { tourn_id: number }[]>;

  constructor(store: Store) {
    for (const stored of store.tournaments.all()) this.#list(TournamentPlan.of(store, stored));
    this.#byFormerName = Map.groupBy(store.formerNames.ofTournaments(), ({ name }) =>
      nameKey(name),
    );
  }

  storedAround(day: string | undefined): TournamentPlan[] {
    if (!day) return [];
    return [...this.#byId.values()].filter(
      (plan) => plan.stored && daysAway(plan, day) <= MAX_DAYS_FROM_RENAMED,
    );
  }

  planFor(facts: TournamentFacts, matchDay?: string, exported?: ExportDetails): TournamentPlan {
    const plan =
      (exported && this.#exported(facts)) ??
      this.#withId(facts) ??
      this.#withName(facts, matchDay) ??
      this.#withFormerName(facts, matchDay) ??
      this.#list(new TournamentPlan({ tourn_id: facts.id, name: facts.name }));
    plan.takeFacts(facts);
    if (exported?.tournament) plan.described = exported;
    if (matchDay && !exported) plan.cover(matchDay);
    return plan;
  }

  /** An export's id may be another tournament's here, and two of its own may share a name. */
  #exported({ id, name, endDate }: TournamentFacts): TournamentPlan | undefined {
    if (!id || !name || !endDate) return undefined;
    const holder = this.#byId.get(id);
    const isSame = ({ fields }: TournamentPlan): boolean =>
      fields.name === name || fields.end_date === endDate;
    if (holder && (isSame(holder) || this.#onceCalled(name).includes(holder))) return holder;
    const twin = this.#byName
      .get(nameKey(name))
      ?.find(({ stored, fields }) => (stored ?? !fields.tourn_id) && fields.end_date === endDate);
    return twin ?? this.#list(new TournamentPlan({ tourn_id: holder ? undefined : id, name }));
  }

  #withId({ id, name }: TournamentFacts): TournamentPlan | undefined {
    const plan = id === undefined ? undefined : this.#byId.get(id);
    if (!plan && !name)
      throw new RowFault(
        'The tournament with this number is not in the archive. Name it, or add it first.',
      );
    const knownName = plan?.fields.name;
    const isRenamed = plan && this.#onceCalled(name).includes(plan);
    if (name && knownName && nameKey(name) !== nameKey(knownName) && !isRenamed) {
      throw new RowFault(
        `This row's tournament number is that of "${knownName}", not "${name}". Correct or clear it.`,
      );
    }
    return plan;
  }

  #withName({ name = '', endDate }: TournamentFacts, day?: string): TournamentPlan | undefined {
    const editions = this.#byName.get(nameKey(name)) ?? [];
    if (!endDate) return nearest(editions, name, day);
    const withOpenEnd = (): TournamentPlan[] =>
      editions.filter(({ inferred }) => inferred.has('end_date'));
    return (
      editions.find(({ fields }) => fields.end_date === endDate) ??
      nearest(withOpenEnd(), name, endDate)
    );
  }

  #withFormerName(
    { name = '', endDate }: TournamentFacts,
    matchDay?: string,
  ): TournamentPlan | undefined {
    const day = endDate ?? matchDay;
    const near = this.#onceCalled(name).filter(
      (plan) => !day || daysAway(plan, day) <= MAX_DAYS_FROM_RENAMED,
    );
    return nearest(near, name, day);
  }

  #onceCalled(name = ''): TournamentPlan[] {
    const former = this.#byFormerName.get(nameKey(name)) ?? [];
    return [...new Set(former.flatMap(({ tourn_id }) => this.#byId.get(tourn_id) ?? []))];
  }

  #list(plan: TournamentPlan): TournamentPlan {
    const { tourn_id, name = '' } = plan.fields;
    if (tourn_id) this.#byId.set(tourn_id, plan);
    const key = nameKey(name);
    if (!this.#byName.get(key)?.push(plan)) this.#byName.set(key, [plan]);
    return plan;
  }
}

/** Ids that the file chose go first, so that a new id never takes one of them. */
export function chosenIdsFirst<Item extends { plan: TournamentPlan }>(items: Item[]): Item[] {
  const lacksId = ({ plan }: Item): number => Number(!plan.fields.tourn_id);
  return items.toSorted((a, b) => lacksId(a) - lacksId(b));
}
