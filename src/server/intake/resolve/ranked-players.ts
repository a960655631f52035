import type { PlayerRecord } from '../../../api/records/player.ts';
import { drawOfGender } from '../../../api/rules/record-rules.ts';
import type { DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { savePlayer } from '../../players/save.ts';
import type { Plan } from '../plan/plan.ts';
import type { Choice } from '../plan/questions.ts';
import type { IncomingRank } from '../ranking/read-rankings.ts';
import { bestIn } from './players.ts';

interface Found {
  /** Undefined while a question is open, or if the row is skipped. */
  player: PlayerRecord | undefined;
  /** The known players who were offered. */
  candidates?: PlayerRecord[];
}

/** Finds who each row of a file's ranking lists is, and asks once about each doubtful name. */
export class RankedPlayers {
  readonly #plan: Plan;
  readonly #added = new Map<string, PlayerRecord>();
  /** Of the players who had none before this file. */
  readonly #countries = new Map<PlayerRecord, string>();

  constructor(plan: Plan) {
    this.#plan = plan;
  }

  inList(rows: IncomingRank[], draw: DrawName): (row: IncomingRank) => Found {
    const { players } = this.#plan;
    // Two near names in one list are two people.
    const listed = new Set(rows.flatMap(({ name }) => players.named(name, draw)));
    const turns = new Map<string, number>();
    return (row) => {
      const who = [draw, nameKey(row.name), row.country].filter(Boolean).join('-');
      const turn = (turns.get(who) ?? 0) + 1;
      turns.set(who, turn);
      const found = this.#find(row, draw, listed, who, turn);
      const { player } = found;
      if (!player) return found;
      if (row.country && !this.#countryOf(player)) this.#countries.set(player, row.country);
      players.noteCountry(player, row.country, row.date);
      this.#plan.noteIfNew(player, row);
      return found;
    };
  }

  #countryOf(player: PlayerRecord): string | undefined {
    return player.country ?? this.#countries.get(player);
  }

  #find(
    { line, name, country }: IncomingRank,
    draw: DrawName,
    listed: Set<PlayerRecord>,
    who: string,
    turn: number,
  ): Found {
    const { players, options, questions, store, notes } = this.#plan;
    if (options.players && Object.hasOwn(options.players, name))
      return { player: players.get(options.players[name] ?? '') };
    const named = players.named(name, draw);
    const [only, namesake] = named;
    const home = only && !namesake ? this.#countryOf(only) : undefined;
    if (only && !namesake && !(country && home)) return { player: only };
    const [fitting, rival] = named.filter((it) => country && this.#countryOf(it) === country);
    if (fitting && !rival) return { player: fitting };

    const candidates = only ? named : this.#lookalikes(name, draw).filter((it) => !listed.has(it));
    if (candidates.length === 0) {
      const player = players.findOrAdd(name, draw, country);
      for (const message of players.takeDoubts()) notes.push({ line, message });
      return { player };
    }
    // Namesakes of one country may both be in the list.
    const about = namesake && turn > 1 ? `${who}-${turn}` : who;
    const added = this.#added.get(about);
    if (added) return { player: added };
    const choices: Choice<() => PlayerRecord>[] = candidates.map((player) => ({
      value: player.id_name,
      label: [player.name, this.#countryOf(player), namesake && player.id_name]
        .filter(Boolean)
        .join(', '),
      meaning: () => {
        if (!only) players.keepAlias(player, name);
        return player;
      },
      isAsStated: home !== undefined,
    }));
    if (only?.country && home) {
      choices.push({
        value: 'changed_country',
        label: `The same player, whose country is now ${country}`,
        meaning: () => (savePlayer(store, { id_name: only.id_name, country }), only),
      });
    }
    choices.push({
      value: 'new',
      label: only ? 'Another person with this name' : 'A new player',
      meaning: () => {
        const player = players.add(name, draw);
        this.#added.set(about, player);
        return player;
      },
      isAsStated: true,
    });
    const [kind, question] = home
      ? [
          'other_country',
          `${name} is from ${country} here, but is known as from ${home}. Who is this?`,
        ]
      : [
          'player',
          only
            ? `More than one player is called ${name}. Who is this?`
            : `"${name}" is like a known player's name. Who is this?`,
        ];
    return {
      player: questions.ask({ line, kind, about, scope: 'lines', question, choices })?.(),
      candidates,
    };
  }

  #lookalikes(name: string, draw: DrawName): PlayerRecord[] {
    const { players } = this.#plan;
    const alike = bestIn(draw, players.lookalikes(name, draw)).map(({ player }) => player);
    return [...new Set([...alike, players.namedWithin(name) ?? []].flat())].filter(
      (player) => !players.isNew(player) && drawOfGender(player.gender) === draw,
    );
  }
}
