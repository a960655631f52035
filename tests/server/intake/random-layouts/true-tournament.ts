import { seededRandom } from '../../../../scripts/bench/placeholder-archive.ts';

export function diceOf(seed: number) {
  const random = seededRandom(seed);
  const below = (count: number) => Math.floor(random() * count);
  const shuffled = <Item>(items: readonly Item[]) =>
    items
      .map((item) => ({ item, order: random() }))
      .sort((a, b) => a.order - b.order)
      .map(({ item }) => item);
  return {
    below,
    shuffled,
    chance: (share: number) => random() < share,
    oneOf: <Item>(items: readonly Item[]) => items[below(items.length)]!,
  };
}
export type Dice = ReturnType<typeof diceOf>;

export interface TruePlayer {
  name: string;
  country: string;
  seed: string;
}

export interface TrueMatch {
  round: string;
  /** From the top of the draw. */
  players: [TruePlayer, TruePlayer];
  winner: TruePlayer;
  loser: TruePlayer;
  /** The winner's points first. */
  games: [number, number][];
  status: 'played' | 'retired' | 'walkover';
  minutes: number;
}

const NAMES = `Ann One, Bea Two, Cat Three, Dee Four, Eve Five, Fay Six, Gia Seven, Hal Eight,
  Ida Nine, Joy Ten, Kim El Eleven, Lea van Twelve, Mia-Rose Thirteen, Noémie Fourteen,
  Ola O'Fifteen, Pia Mei Sixteen, Rae Seventeen-Smith, Sue McEighteen`.split(/,\s+/);
const COUNTRIES = ['EGY', 'ENG', 'USA', 'WAL', 'MAS', 'NZL', 'FRA'];
const ROUNDS = ['Round 1', 'Quarter Final', 'Semi Final', 'Final'];

function gamesOf(dice: Dice, toWin: number, status: TrueMatch['status']): TrueMatch['games'] {
  if (status === 'walkover') return [];
  const game = (isWon: boolean): [number, number] => {
    const low = 1 + dice.below(12);
    const high = Math.max(11, low + 2);
    return isWon ? [high, low] : [low, high];
  };
  const won = status === 'played' ? toWin - 1 : dice.below(toWin);
  const results = [...Array(won).fill(true), ...Array(dice.below(toWin)).fill(false)];
  const last: [number, number] =
    status === 'played' ? game(true) : [4 + dice.below(5), dice.below(9)];
  return [...dice.shuffled(results).map(game), last];
}

/** The last rounds of a knock-out draw, in order of play. */
export function trueTournament(dice: Dice): TrueMatch[] {
  const rounds = ROUNDS.slice(dice.below(3));
  const toWin = dice.chance(0.15) ? 2 : 3;
  let field = dice.shuffled(
    dice
      .shuffled(NAMES)
      .slice(0, 2 ** rounds.length)
      .map((name, index) => ({
        name,
        country: dice.oneOf(COUNTRIES),
        seed: index < 4 ? `${index + 1}` : '',
      })),
  );
  return rounds.flatMap((round) => {
    const matches = Array.from({ length: field.length / 2 }, (_, index): TrueMatch => {
      const players: TrueMatch['players'] = [field[2 * index]!, field[2 * index + 1]!];
      const [winner, loser] = dice.shuffled(players) as TrueMatch['players'];
      const status = dice.chance(0.92) ? 'played' : dice.oneOf(['retired', 'walkover'] as const);
      const games = gamesOf(dice, toWin, status);
      return { round, players, winner, loser, status, games, minutes: 20 + dice.below(70) };
    });
    field = matches.map(({ winner }) => winner);
    return matches;
  });
}
