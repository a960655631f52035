export const USUAL_MATCHES = 20_000;

const HEADER = 'tournament,end_date,draw,round,winner,winner_seed,loser,loser_seed,score,minutes';
const ROUNDS = ['Round 1', 'Round 2', 'Quarter Final', 'Semi Final', 'Final'];
const DRAW_SIZE = 2 ** ROUNDS.length;
const SEEDS = 8;
const MATCHES_A_PLAYER = 12;
const FIRST_DAY = Date.UTC(2000, 0, 9);
const SPAN_MS = 20 * 365 * 86_400_000;

type Random = () => number;

interface PlaceholderEntrant {
  name: string;
  strength: number;
  seed: string;
}

/** A linear congruential generator, from 0 up to 1. */
export function seededRandom(seed: number): Random {
  let state = seed;
  return () => (state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0) / 2 ** 32;
}

/** An import asks about a name that holds a digit. */
const inLetters = (count: number): string =>
  `${count}`.replace(/\d/g, (digit) => 'abcdefghij'.charAt(Number(digit)));

function fieldOf(draw: string, players: number, random: Random): PlaceholderEntrant[] {
  const ranks = new Set<number>();
  // Better players enter more often, which gives some careers a realistic length.
  while (ranks.size < DRAW_SIZE) ranks.add(Math.floor(random() ** 2 * players));
  return [...ranks]
    .sort((a, b) => a - b)
    .map((rank, place) => ({
      name: `${draw === 'men' ? 'Max' : 'Ann'} Number${inLetters(rank + 1)}`,
      strength: -rank / players,
      seed: place < SEEDS ? `${place + 1}` : '',
    }));
}

/** Plays a best of five, rally by rally. */
function play(
  one: PlaceholderEntrant,
  two: PlaceholderEntrant,
  random: Random,
): { winner: PlaceholderEntrant; cells: string } {
  const rallyChance = 1 / (1 + Math.exp(two.strength - one.strength));
  const games: [number, number][] = [];
  const gamesOfOne = (): number => games.filter(([a, b]) => a > b).length;
  while (gamesOfOne() < 3 && games.length - gamesOfOne() < 3) {
    const game: [number, number] = [0, 0];
    while (Math.max(...game) < 11 || Math.abs(game[0] - game[1]) < 2) {
      game[random() < rallyChance ? 0 : 1] += 1;
    }
    games.push(game);
  }
  const [winner, loser] = gamesOfOne() === 3 ? [one, two] : [two, one];
  const score = games.map((game) => (winner === one ? game : game.toReversed()).join('-'));
  const players = [winner.name, winner.seed, loser.name, loser.seed].join();
  return { winner, cells: `${players},"${score.join(', ')}",${games.length * 11}` };
}

/** A CSV file of made-up knock-out draws over twenty years: the same for the same arguments. */
export function placeholderArchive(matches: number, seed = 1): string {
  const random = seededRandom(seed);
  const playersADraw = Math.max(2 * DRAW_SIZE, Math.round(matches / MATCHES_A_PLAYER / 2));
  const rows: string[] = [];
  for (let event = 1; rows.length < matches; event++) {
    const draw = event % 2 ? 'women' : 'men';
    const end = new Date(FIRST_DAY + (SPAN_MS * rows.length) / matches).toISOString().slice(0, 10);
    const field = fieldOf(draw, playersADraw, random);
    for (const round of ROUNDS) {
      const lowerHalf = field.splice(field.length / 2);
      for (const [place, one] of field.entries()) {
        const { winner, cells } = play(one, lowerHalf.pop() as PlaceholderEntrant, random);
        field[place] = winner;
        rows.push(`Placeholder Open ${event},${end},${draw},${round},${cells}`);
      }
    }
  }
  return [HEADER, ...rows.slice(0, matches), ''].join('\n');
}
