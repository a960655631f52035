import type { PlayerRecord } from '../../../api/records/player.ts';
import type { DrawName } from '../../../squash/model.ts';
import { isSameCountry } from '../../../squash/players/countries.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { savePlayer } from '../../players/save.ts';
import type { Plan } from '../plan/plan.ts';
import type { Choice } from '../plan/questions.ts';
import type { IncomingRank } from '../ranking/read-rankings.ts';
import type { Lineup } from './named-players.ts';
import { Names, playerChoice } from './names.ts';

interface Found {
  /** Undefined while a question is open, or if the row is skipped. */
  player: PlayerRecord | undefined;
  /** The known players who were offered. */
  candidates?: PlayerRecord[];
}

/** Finds who each row of a file's ranking lists is. A list has no matches, so countries tell namesakes apart. */
export class RankedPlayers {
  readonly #plan: Plan;
  readonly #lineups: Map<IncomingRank[], Lineup>;
  readonly #names: Names;
  readonly #added = new Map<string, PlayerRecord>();
  /** Of the players who had none before this file. */
  readonly #countries = new Map<PlayerRecord, string>();

  constructor(plan: Plan, lists: IncomingRank[][]) {
    this.#plan = plan;
    this.#lineups = new Map(lists.map((rows) => [rows, { line: 1, entrants: rows }]));
    this.#names = new Names(plan, [...this.#lineups.values()]);
  }

  inList(rows: IncomingRank[], draw: DrawName): (row: IncomingRank) => Found {
    const { players } = this.#plan;
    const lineup = this.#lineups.get(rows) ?? { line: 1, entrants: rows };
    const turns = new Map<string, number>();
    return (row) => {
      const who = [draw, nameKey(row.name), row.country].filter(Boolean).join('-');
      const turn = (turns.get(who) ?? 0) + 1;
      turns.set(who, turn);
      const found = this.#find(row, draw, lineup, who, turn);
      const { player } = found;
      if (!player) return found;
      if (row.country && !this.#countryOf(player)) this.#countries.set(player, row.country);
      players.noteCountry(player, row.country, row.date);
      return found;
    };
  }

  #countryOf(player: PlayerRecord): string | undefined {
    return player.country ?? this.#countries.get(player);
  }

  #find(row: IncomingRank, draw: DrawName, lineup: Lineup, who: string, turn: number): Found {
    const { players, options, questions, store } = this.#plan;
    const { line, name, country } = row;
    if (options.players && Object.hasOwn(options.players, name))
      return { player: players.get(options.players[name] ?? '') };
    const named = players.named(name, draw);
    const [only, namesake] = named;
    if (!only) {
      const candidates = this.#names.candidates(lineup, row, draw).map(({ player }) => player);
      const player = this.#names.player(lineup, row, draw);
      return { player, candidates: candidates.filter((each) => !players.isNew(each)) };
    }
    const home = !namesake ? this.#countryOf(only) : undefined;
    if (!namesake && !(country && home)) return { player: only };
    const [fitting, rival] = named.filter(
      (it) => country && isSameCountry(this.#countryOf(it) ?? '', country),
    );
    if (fitting && !rival) return { player: fitting };

    // Namesakes of one country may both be in the list.
    const about = namesake && turn > 1 ? `${who}-${turn}` : who;
    const added = this.#added.get(about);
    if (added) return { player: added };
    const choices: Choice<() => PlayerRecord>[] = named.map((player) => ({
      ...playerChoice(player),
      label: [player.name, this.#countryOf(player), namesake && player.id_name]
        .filter(Boolean)
        .join(', '),
      meaning: () => player,
      isAsStated: home !== undefined,
    }));
    if (only.country && home) {
      choices.push({
        value: 'changed_country',
        label: `The same player, whose country is now ${country}`,
        meaning: () => (savePlayer(store, { id_name: only.id_name, country }), only),
      });
    }
    choices.push({
      value: home ? 'another' : 'new',
      label: 'Another person with this name',
      meaning: () => {
        const player = players.add(name, draw);
        this.#added.set(about, player);
        return player;
      },
      isAsStated: true,
    });
    const [kind, question] = home
      ? ['namesake', `${name} is from ${country} here, but is known as from ${home}. Who is this?`]
      : ['player', `More than one player is called ${name}. Who is this?`];
    return {
      player: questions.ask({ line, kind, about, scope: 'lines', question, choices })?.(),
      candidates: named,
    };
  }
}
