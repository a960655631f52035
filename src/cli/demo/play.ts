/** Numbers from 0 to 1. */
export type Dice = () => number;

/** The same rolls every time, so that the tutorial can name who plays whom. */
export function loadedDice(): Dice {
  let state = 2024;
  return () => (state = (state * 48_271) % 2_147_483_647) / 2_147_483_647;
}

export interface Played {
  firstWins: boolean;
  /** From the winner's side. */
  score: string;
  minutes: number;
}

function playGame(dice: Dice, rallyChance: number): [number, number] {
  const points: [number, number] = [0, 0];
  while (Math.max(...points) < 11 || Math.abs(points[0] - points[1]) < 2)
    points[dice() < rallyChance ? 0 : 1]++;
  return points;
}

/** Plays the best of five, rally by rally. `lead` is how many places stronger the first player is. */
export function playMatch(dice: Dice, lead: number): Played {
  const games: [number, number][] = [];
  const wonByFirst = (): number => games.filter(([first, second]) => first > second).length;
  while (wonByFirst() < 3 && games.length - wonByFirst() < 3)
    games.push(playGame(dice, 0.5 + lead * 0.009));
  const firstWins = wonByFirst() === 3;
  const rallies = games.flat().reduce((sum, points) => sum + points);
  return {
    firstWins,
    score: games.map((game) => (firstWins ? game : game.toReversed()).join('-')).join(', '),
    minutes: Math.round(rallies * 0.6 + games.length * 2),
  };
}
