import type { DrawName } from '../../squash/model.ts';

/** Placeholders, strongest first. */
export const NAMES: Record<DrawName, string[]> = {
  women: [
    ...['Ann One', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'Fay Six', 'Gia Seven'],
    ...['Hana Eight', 'Ida Nine', 'Joy Ten', 'Kim Eleven', 'Lea Twelve', 'Mia Thirteen'],
    ...['Nia Fourteen', 'Ola Fifteen', 'Pia Sixteen'],
  ],
  men: [
    ...['Abe Alpha', 'Ben Beta', 'Cal Gamma', 'Dan Delta', 'Eli Epsilon', 'Fin Zeta', 'Gus Theta'],
    ...['Hal Iota', 'Ian Kappa', 'Jon Lambda', 'Kit Omicron', 'Leo Rho', 'Max Sigma', 'Ned Tau'],
    ...['Oli Upsilon', 'Pat Omega'],
  ],
};

export const COUNTRIES = [
  'NZL',
  'EGY',
  'ENG',
  'WAL',
  'FRA',
  'USA',
  'ITA',
  'JPN',
  'MAS',
  'IND',
  'PER',
];
