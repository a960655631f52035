/** Enough women to fill a draw from the quarter-finals. */
export const EIGHT_WOMEN = [
  'Ann One',
  'Bea Two',
  'Cat Three',
  'Dee Four',
  'Eve Five',
  'Fay Six',
  'Gia Seven',
  'Hen Eight',
];
