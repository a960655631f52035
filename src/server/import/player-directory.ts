import type { PlayerRecord } from '../../api/records.ts';
import { toPlayer } from '../../api/to-model.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { nameKey } from '../../squash/names.ts';
import { savePlayer } from '../save/player.ts';
import type { Store } from '../store/store.ts';
import { missing, RowFault } from './row.ts';

/** Finds players by any spelling of their names, and adds those it has not met. */
export class PlayerDirectory {
  readonly #store: Store;
  readonly #byName: Record<DrawName, Map<string, PlayerRecord[]>> = {
    men: new Map(),
    women: new Map(),
  };
  readonly #byId = new Map<string, PlayerRecord>();
  readonly #latestCountries = new Map<string, { country: string; day: string }>();

  constructor(store: Store) {
    this.#store = store;
    for (const player of store.players.all()) this.#list(player);
  }

  /** The one draw in which these players are known. */
  drawOf(names: string[]): DrawName {
    const keys = names.map(nameKey);
    const knowing = (test: 'every' | 'some'): DrawName[] =>
      DRAW_NAMES.filter((draw) => keys[test]((key) => this.#byName[draw].has(key)));
    const [draw, other] = knowing('every').length > 0 ? knowing('every') : knowing('some');
    if (draw && !other) return draw;
    return missing('draw', "The players don't show it: write men or women, or give ?draw=.");
  }

  findOrAdd(name: string, draw: DrawName): PlayerRecord {
    const byId = this.#byId.get(name);
    if (byId && toPlayer(byId).draw === draw) return byId;
    const namesakes = this.#byName[draw].get(nameKey(name)) ?? [];
    const exact = namesakes.filter((player) => player.name === name);
    const [found, rival] = exact.length > 0 ? exact : namesakes;
    if (rival) {
      const ids = namesakes.map((player) => player.id_name).join(' or ');
      throw new RowFault(`"${name}" fits more than one player. Write ${ids} instead.`);
    }
    if (found) return found;
    const { record } = savePlayer(this.#store, { name, gender: draw === 'men' ? 1 : 0 });
    this.#list(record);
    return record;
  }

  /** A player who has no country yet takes that of their latest match. */
  noteCountry(player: PlayerRecord, country: string | undefined, day = ''): void {
    if (!country || player.country) return;
    const latest = this.#latestCountries.get(player.id_name);
    if (!latest || latest.day <= day) this.#latestCountries.set(player.id_name, { country, day });
  }

  saveCountries(): void {
    for (const [id_name, { country }] of this.#latestCountries) {
      savePlayer(this.#store, { id_name, country });
    }
  }

  #list(player: PlayerRecord): void {
    this.#byId.set(player.id_name, player);
    const byName = this.#byName[toPlayer(player).draw];
    const spellings = [player.name, ...player.aliases];
    for (const key of new Set(spellings.map(nameKey))) {
      byName.set(key, [...(byName.get(key) ?? []), player]);
    }
  }
}
