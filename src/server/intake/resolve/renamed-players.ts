import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import type { DrawName } from '../../../squash/model.ts';
import type { NameResolver } from '../../../squash/players/name-resolver.ts';
import { firstNameFirst, nameKey } from '../../../squash/players/names.ts';
import { slugify } from '../../../squash/text/slug.ts';
import type { Store } from '../../db/store.ts';
import { RowFault } from '../rows/refusal.ts';
import { resolverOf } from './players.ts';

interface Written {
  name: string;
  idName?: string | undefined;
}

/** Who stands for each id that a merge did away with. A merge that kept no id left an alias. */
export function successorsIn(players: PlayerRecord[]): Map<string, PlayerRecord> {
  const successors = new Map([
    ...players.flatMap((player) => player.aliases.map((name) => [slugify(name), player] as const)),
    ...players.flatMap((player) => (player.former_ids ?? []).map((id) => [id, player] as const)),
  ]);
  for (const { id_name } of players) successors.delete(id_name);
  return successors;
}

export const nowCalled = (written: string, name: string): string =>
  `"${written}" was taken as ${name}, the name that the archive has now.`;

/** Knows the players whom a file calls by a name or an id that they no longer have. */
export class RenamedPlayers {
  readonly #byId: Map<string, PlayerRecord>;
  readonly #successors: Map<string, PlayerRecord>;
  readonly #present: NameResolver<PlayerRecord>;
  readonly #former: Map<string, { id_name: string; name: string }[]>;
  readonly #answers = new Map<string, PlayerRecord | undefined>();

  constructor(store: Store) {
    const players = store.players.all();
    this.#byId = new Map(players.map((player) => [player.id_name, player]));
    this.#successors = successorsIn(players);
    this.#present = resolverOf(players);
    this.#former = Map.groupBy(store.formerNames.ofPlayers(), ({ name }) => nameKey(name));
  }

  presentId(idName: string): string {
    return this.#successors.get(idName)?.id_name ?? idName;
  }

  /** Also where the name lives on as an alias, or differs from the present one only in spelling. */
  gaveUp({ id_name, name }: PlayerRecord, written: string): boolean {
    const former = this.#former.get(nameKey(written)) ?? [];
    return (
      written !== name && former.some((each) => each.id_name === id_name && each.name === written)
    );
  }

  /** Undefined for a name that is somebody's now, or never was. */
  find(written: Written, draw?: DrawName): PlayerRecord | undefined {
    if (this.#byId.size === 0) return undefined;
    const key = `${draw} ${written.idName} ${written.name}`;
    if (!this.#answers.has(key)) this.#answers.set(key, this.#search(written, draw));
    return this.#answers.get(key);
  }

  #search({ name, idName }: Written, draw?: DrawName): PlayerRecord | undefined {
    const fits = (player: PlayerRecord): boolean =>
      (!draw || drawOfGender(player.gender) === draw) && (!idName || player.id_name === idName);
    if (idName && !this.#byId.has(idName)) return this.#successors.get(idName);
    if (this.#present.named(name).some(fits)) return undefined;
    const [found, rival] = this.#onceCalled(firstNameFirst(name)).filter(fits);
    if (!found || !rival) return found;
    throw new RowFault(`Both ${found.name} and ${rival.name} were once "${name}". Write which.`);
  }

  #onceCalled(name: string): PlayerRecord[] {
    const ids = new Set(this.#former.get(nameKey(name))?.map(({ id_name }) => id_name));
    // An id is made from the first name that a player had, and so shows a rename never recorded.
    const slug = slugify(name);
    if (ids.size === 0 && slug.includes('-')) ids.add(this.presentId(slug));
    return [...ids].flatMap((id) => this.#byId.get(id) ?? []);
  }
}
