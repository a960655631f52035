/* The parts of the catalogue that the menu fetches. */

export const MENU_YEARS_FILE = '/menu/years.json';

export const menuTournamentsFile = (year: number | string): string =>
  `/menu/tournaments/${year}.json`;
