import { badField } from '../../../api/errors.ts';
import type { PlayerInput, PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender, genderOfDraw, biographyOf } from '../../../api/rules/record-rules.ts';
import { DRAW_NAMES, type DrawName } from '../../../squash/model.ts';
import { bestFits, NameResolver, type Candidate } from '../../../squash/players/name-resolver.ts';
import { isNobodysName } from '../../../squash/players/names.ts';
import type { Store } from '../../db/store.ts';
import { savePlayer } from '../../players/save.ts';
import type { Side } from '../rows/incoming.ts';

export type PlayerCandidate = Candidate<PlayerRecord>;

export function resolverOf(players: PlayerRecord[]): NameResolver<PlayerRecord> {
  return new NameResolver(players, ({ id_name }) => id_name);
}

export const otherDraw = (draw: DrawName): DrawName => (draw === 'men' ? 'women' : 'men');

export function bestIn(draw: DrawName, candidates: PlayerCandidate[]): PlayerCandidate[] {
  return bestFits(candidates.filter(({ player }) => drawOfGender(player.gender) === draw));
}

/** Which of a match's two players a cell means: by id, name, surname, or place as 1 or 2. */
export function whichOf(
  text: string,
  pair: Pick<PlayerRecord, 'id_name' | 'name' | 'aliases'>[],
): Side | undefined {
  const place = /^(?:player ?|p)?(?:(1|a)|2|b)$/i.exec(text);
  const { status, candidates } = new NameResolver(pair, ({ id_name }) => id_name).resolve(text);
  if (place && status !== 'found') return place[1] ? 0 : 1;
  if (candidates.length !== 1) return undefined;
  return candidates[0] === pair[0] ? 0 : 1;
}

/** The archive's players, and those whom the rows have brought so far. */
export class PlayerDirectory {
  readonly #store: Store;
  readonly #names = { men: resolverOf([]), women: resolverOf([]) };
  readonly #byId = new Map<string, PlayerRecord>();
  readonly #added = new Set<PlayerRecord>();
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

  /** Everyone in the draw whom a name fits at all. */
  candidates(name: string, draw: DrawName): PlayerCandidate[] {
    return this.#names[draw].candidates(name);
  }

  /** The player whose whole name is in this one beside other words, as in "Live Ann One". */
  namedWithin(name: string, draws: readonly DrawName[] = DRAW_NAMES): PlayerRecord | undefined {
    const words = name.split(' ');
    const runs = words.flatMap((_, start) =>
      words.slice(start + 1).map((_, more) => words.slice(start, start + 2 + more)),
    );
    return runs
      .filter((run) => run.length < words.length)
      .flatMap((run) => draws.flatMap((draw) => this.#names[draw].named(run.join(' '))))[0];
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

  add(name: string, draw: DrawName, id_name?: string): PlayerRecord {
    return this.#add({ id_name, name, gender: genderOfDraw(draw) });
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
    if (!directory.named(name, drawOfGender(player.gender)).includes(player)) {
      throw badField('players', `"${name}" can't be kept as another name for ${player.name}.`);
    }
  }
}
