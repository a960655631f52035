import { badField } from '../../../api/errors.ts';
import type { PlayerInput, PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender, genderOfDraw, biographyOf } from '../../../api/rules/record-rules.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { bestFits, NameResolver, type Candidate } from '../../../squash/players/name-resolver.ts';
import {
  firstNameFirst,
  isAbbreviated,
  isNobodysName,
  looksLikeName,
} from '../../../squash/players/names.ts';
import type { Store } from '../../db/store.ts';
import { savePlayer } from '../../players/save.ts';
import type { IncomingEntrant } from '../rows/incoming.ts';
import { missing, RowFault } from '../rows/refusal.ts';

export type PlayerCandidate = Candidate<PlayerRecord>;

export function resolverOf(players: PlayerRecord[]): NameResolver<PlayerRecord> {
  return new NameResolver(players, ({ id_name }) => id_name);
}

export const otherDraw = (draw: DrawName): DrawName => (draw === 'men' ? 'women' : 'men');

export function bestIn(draw: DrawName, candidates: PlayerCandidate[]): PlayerCandidate[] {
  return bestFits(candidates.filter(({ player }) => drawOfGender(player.gender) === draw));
}

/** Which of a match's two players a cell means: by id, name, surname, or place as 1 or 2. */
export function whichOf(text: string, pair: PlayerRecord[]): PlayerRecord | undefined {
  const place = /^(?:player ?|p)?(?:(1|a)|2|b)$/i.exec(text);
  const { status, candidates } = resolverOf(pair).resolve(text);
  if (place && status !== 'found') return pair[place[1] ? 0 : 1];
  return candidates.length === 1 ? candidates[0] : undefined;
}

const MAX_LOOKALIKES = 3;

/** The archive's players, and those whom the rows have brought so far. */
export class PlayerDirectory {
  readonly #store: Store;
  readonly #names = { men: resolverOf([]), women: resolverOf([]) };
  readonly #byId = new Map<string, PlayerRecord>();
  readonly #added = new Set<PlayerRecord>();
  readonly #doubts: string[] = [];
  readonly #described = new Set<string>();
  readonly #latestCountries = new Map<string, { country: string; day: string }>();

  constructor(store: Store) {
    this.#store = store;
    for (const player of store.players.all()) this.#list(player);
  }

  isNew(player: PlayerRecord): boolean {
    return this.#added.has(player);
  }

  get(idName: string): PlayerRecord | undefined {
    return this.#byId.get(idName);
  }

  /** Those of the draw whose name this is in full. */
  named(name: string, draw: DrawName): PlayerRecord[] {
    return this.#names[draw].named(name);
  }

  lookalikes(name: string, draw: DrawName): PlayerCandidate[] {
    return this.#names[draw].lookalikes(name);
  }

  /** Those of either draw whom a pasted name fits. */
  candidates({ name, idName }: Pick<IncomingEntrant, 'name' | 'idName'>): PlayerCandidate[] {
    const chosen = idName && this.get(idName);
    if (chosen) return [{ player: chosen, fit: 'exact' }];
    return DRAW_NAMES.flatMap((draw) => this.#names[draw].candidates(name));
  }

  /** The player whose whole name is in this one beside other words, as in "Live Ann One". */
  namedWithin(name: string): PlayerRecord | undefined {
    const words = name.split(' ');
    const runs = words.flatMap((_, start) =>
      words.slice(start + 1).map((_, more) => words.slice(start, start + 2 + more)),
    );
    return runs
      .filter((run) => run.length < words.length)
      .flatMap((run) => DRAW_NAMES.flatMap((draw) => this.#names[draw].named(run.join(' '))))[0];
  }

  /** Remembers a name as this player's, unless it is somebody's in her draw already. */
  keepAlias(player: PlayerRecord, name: string): void {
    const names = this.#names[drawOfGender(player.gender)];
    if (names.named(name).length > 0 || isNobodysName(name)) return;
    const { id_name } = player;
    const aliases = [...(this.#store.players.get(id_name)?.aliases ?? []), name];
    savePlayer(this.#store, { id_name, aliases });
    names.addSpelling(player, name);
  }

  /** The one draw in which these players are known. */
  drawOf(names: string[]): DrawName {
    const knowing = (test: 'every' | 'some'): DrawName[] =>
      DRAW_NAMES.filter((draw) => names[test]((name) => this.#names[draw].named(name).length > 0));
    const [draw, other] = knowing('every').length > 0 ? knowing('every') : knowing('some');
    if (draw && !other) return draw;
    return missing('draw', "The players don't show it: write men or women, or choose a draw.");
  }

  /** Adds a player whom an export describes, unless the archive has that id already. */
  takeDescribed(player: PlayerInput): void {
    if (!player.id_name) return;
    this.#described.add(player.id_name);
    const known = this.#store.players.get(player.id_name);
    if (!known) this.#add(player);
    // An export fills the gaps in a biography, but what has been typed since stays.
    else if (known.name === player.name)
      savePlayer(this.#store, { id_name: known.id_name, ...biographyOf(known, player) });
  }

  /** An id_name decides between namesakes, but must not contradict the name beside it. */
  entrant({ name, idName, country }: IncomingEntrant, draw: DrawName): PlayerRecord {
    if (!idName) return this.findOrAdd(name, draw, country);
    const player = this.#byId.get(idName);
    if (!player) return this.#add({ id_name: idName, name, gender: genderOfDraw(draw) });
    if (player.name === name || whichOf(name, [player])) return player;
    throw new RowFault(
      `The short name "${idName}" belongs to ${player.name}, not "${name}". Correct the name or clear that cell.`,
    );
  }

  /** With nobody to ask, a name that is nobody's in full is a new player's. */
  findOrAdd(name: string, draw: DrawName, country?: string): PlayerRecord {
    let namesakes = this.#names[draw].named(name);
    // The archive may know the player by a name that ends in the country's code.
    if (namesakes.length === 0 && country)
      namesakes = this.#names[draw].named(`${name} ${country}`);
    const exact = namesakes.filter((player) => player.name === name);
    const [found, rival] = exact.length > 0 ? exact : namesakes;
    if (rival) {
      const ids = namesakes.map((player) => player.id_name).join(' or ');
      throw new RowFault(`"${name}" fits more than one player. Write ${ids} instead.`);
    }
    if (found) return found;
    if (isNobodysName(name)) throw new RowFault(`"${name}" is not a player's name.`);
    const usual = firstNameFirst(name);
    const doubt = this.#doubtAbout(usual, draw);
    if (doubt) this.#doubts.push(`"${usual}" is taken as a new player, but ${doubt}.`);
    return this.add(usual, draw);
  }

  /** What deserves a look about the players added unasked since the last call. */
  takeDoubts(): string[] {
    return this.#doubts.splice(0);
  }

  #doubtAbout(name: string, draw: DrawName): string | undefined {
    if (this.#names[otherDraw(draw)].named(name).length > 0) {
      return `that name is known in the ${otherDraw(draw)}'s draw`;
    }
    // Two names that one file spells in full are two players, however alike.
    const alike = this.#names[draw]
      .lookalikes(name)
      .filter(
        ({ player, fit }) =>
          !this.isNew(player) || fit === 'reordered' || [name, player.name].some(isAbbreviated),
      )
      .slice(0, MAX_LOOKALIKES);
    if (alike.length > 0) return `may be ${alike.map(({ player }) => player.name).join(' or ')}`;
    const within = this.namedWithin(name);
    if (within && !this.isNew(within)) return `may be ${within.name}`;
    return looksLikeName(name) ? undefined : 'does not look like a name';
  }

  add(name: string, draw: DrawName): PlayerRecord {
    return this.#add({ name, gender: genderOfDraw(draw) });
  }

  /** A player who has no country yet takes that of their latest match. */
  noteCountry(player: PlayerRecord, country: string | undefined, day = ''): void {
    if (!country || player.country || this.#described.has(player.id_name)) return;
    const latest = this.#latestCountries.get(player.id_name);
    if (!latest || latest.day <= day) this.#latestCountries.set(player.id_name, { country, day });
  }

  saveCountries(): void {
    for (const [id_name, { country }] of this.#latestCountries) {
      savePlayer(this.#store, { id_name, country });
    }
  }

  #add(player: PlayerInput): PlayerRecord {
    const { record } = savePlayer(this.#store, player);
    this.#added.add(record);
    this.#list(record);
    return record;
  }

  #list(player: PlayerRecord): void {
    this.#byId.set(player.id_name, player);
    this.#names[drawOfGender(player.gender)].add(player);
  }
}

/** Keeps each written name as an alias of the player whom the owner matched it to. */
export function matchNames(store: Store, matched: Record<string, string> = {}): void {
  if (Object.keys(matched).length === 0) return;
  const directory = new PlayerDirectory(store);
  for (const [name, idName] of Object.entries(matched)) {
    const player = directory.get(idName);
    if (!player)
      throw badField('players', `The player chosen for "${name}" is not in the archive.`);
    directory.keepAlias(player, name);
    const fits = bestIn(drawOfGender(player.gender), directory.candidates({ name }));
    if (!fits.some((each) => each.player === player && each.fit === 'exact')) {
      throw badField('players', `"${name}" can't be kept as another name for ${player.name}.`);
    }
  }
}
