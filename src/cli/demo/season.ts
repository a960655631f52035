import { DateTime } from 'luxon';
import type { Client } from '../../api/client.ts';
import type { MatchWithChance } from '../../api/records/match.ts';
import { DRAW_NAMES, type DrawName } from '../../squash/model.ts';
import { loadedDice, playMatch } from './play.ts';
import { COUNTRIES, NAMES } from './players.ts';

/** Each place of a draw of 16, as a position in the ranking list. */
const PLACES = [0, 15, 8, 7, 4, 11, 12, 3, 2, 13, 10, 5, 6, 9, 14, 1];
const SEEDS = 8;
export const LAST_DAY = 4;

export interface DemoEvent {
  name: string;
  tier: string;
  /** Its first day, counted from today. */
  start: number;
}

/** An owner's season, made call by call while the clock is moved through it. */
export class Season {
  readonly call: Client;
  readonly #today: DateTime;
  readonly #setClock: (moment: Date) => void;
  readonly #dice = loadedDice();
  /** Strongest first. */
  readonly #ids: Record<DrawName, string[]> = { men: [], women: [] };

  /** `today` is in the venues' time zone. */
  constructor(call: Client, today: DateTime, setClock: (moment: Date) => void) {
    this.call = call;
    this.#today = today;
    this.#setClock = setClock;
  }

  date(day: number): string {
    return this.#today.plus({ days: day }).toFormat('yyyy-MM-dd');
  }

  goTo(day: number, hour: number): void {
    this.#setClock(this.#today.plus({ days: day }).set({ hour }).startOf('hour').toJSDate());
  }

  async addPlayers(): Promise<void> {
    for (const draw of DRAW_NAMES) {
      const gender = draw === 'men' ? 1 : 0;
      for (const [place, name] of NAMES[draw].entries()) {
        const { id_name } = await this.call('savePlayer', {
          input: {
            name,
            gender,
            country: COUNTRIES[(place + gender * 4) % COUNTRIES.length],
            born: `${this.#today.year - 21 - ((place * 5 + 6) % 13)}-0${1 + (place % 9)}-15`,
            height_cm: 162 + gender * 13 + ((place * 7) % 15),
            hand: place % 6 === 1 ? 'left' : 'right',
          },
        });
        this.#ids[draw].push(id_name);
      }
    }
  }

  /** Adds the tournament, with that week's rankings and the draws that follow from them. */
  async open({ name, tier, start }: DemoEvent): Promise<number> {
    this.goTo(start - 2, 12);
    const { tourn_id } = await this.call('saveTournament', {
      input: {
        name,
        tier,
        tFormat: '16',
        start_date: this.date(start),
        end_date: this.date(start + LAST_DAY),
        time_zone: this.#today.zoneName,
      },
    });
    for (const draw of DRAW_NAMES) {
      const ranked = this.#ids[draw]
        .map((id_name, place) => ({
          id_name,
          points: Math.round(2000 * 0.88 ** (place + this.#dice() * 2.5)),
        }))
        .sort((a, b) => b.points - a.points)
        .map((entry, at) => ({ ...entry, rank: at + 1 }));
      await this.call('saveRanking', {
        input: { draw, date: this.date(start - 2), entries: ranked },
      });
      const places = PLACES.map((at) => ({
        id_name: ranked[at]!.id_name,
        seed: at < SEEDS ? `${at + 1}` : null,
      }));
      await this.call('saveDraw', { input: { tourn_id, draw, places } });
    }
    return tourn_id;
  }

  /** Gives the next eight fixtures, or fewer, their times on that day. */
  async schedule(tournamentId: number, day: number): Promise<MatchWithChance[]> {
    this.goTo(day, 6);
    const all = await this.call('getMatches', { params: { tournamentId } });
    const open = all.filter(({ result }) => !result).sort((a, b) => a.id - b.id);
    const [women = [], men = []] = (['women', 'men'] as const).map((draw) =>
      open.filter((match) => match.draw === draw).slice(0, 4),
    );
    const inTurn = women.flatMap((match, at) => [match, men[at]!]);
    const matches = inTurn.map(({ id }, at) => ({
      id,
      date_time: `${this.date(day)} ${22 - inTurn.length + at}:00`,
      court: 'Glass Court',
    }));
    return this.call('saveMatches', { input: { matches } });
  }

  /** The owner mostly knows who is stronger, and now and then backs a hunch. */
  async pick(fixtures: MatchWithChance[]): Promise<void> {
    const matches = fixtures.map((match) => {
      const lead = this.#lead(match) + (this.#dice() - 0.5) * 7;
      const games = Math.abs(lead) > 8 ? '3-0' : Math.abs(lead) > 3 ? '3-1' : '3-2';
      return {
        id: match.id,
        predictionString: `${lead > 0 ? match.name_one : match.name_two} ${games}`,
      };
    });
    await this.call('saveMatches', { input: { matches } });
  }

  /** Plays the matches, and saves their results that night. */
  async play(fixtures: MatchWithChance[], day: number): Promise<void> {
    this.goTo(day, 23);
    const matches = fixtures.map((match) => {
      const { firstWins, ...result } = playMatch(this.#dice, this.#lead(match));
      const winner = firstWins ? match.id_name_one : match.id_name_two;
      return { id: match.id, result: { ...result, winner } };
    });
    await this.call('saveMatches', { input: { matches } });
  }

  /** Plays the matches and saves nothing, but gives their results as a tournament prints them. */
  printResults(fixtures: MatchWithChance[]): string {
    const lines = fixtures.map((match) => {
      const { firstWins, score, minutes } = playMatch(this.#dice, this.#lead(match));
      const names = [match.name_one, match.name_two];
      return `${(firstWins ? names : names.toReversed()).join(' bt ')} ${score} (${minutes}m)`;
    });
    return lines.join('\n');
  }

  #lead({ draw, id_name_one, id_name_two }: MatchWithChance): number {
    return this.#ids[draw].indexOf(id_name_two) - this.#ids[draw].indexOf(id_name_one);
  }
}
