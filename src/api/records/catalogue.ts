import type { FormatCode } from '../../squash/rules/formats.ts';

export interface CatalogueTournament {
  tourn_id: number;
  name: string;
  year: number;
  tFormat: FormatCode;
  url: string;
  /** Short words for its tier, such as "Platinum", if that is known. */
  level?: string | undefined;
}

/** What the menu shows until a year is opened. */
export interface MenuYears {
  current: CatalogueTournament | null;
  /** Newest first. */
  years: number[];
}

/** The release's `/catalogue.json`. The menu reads its tournaments a year at a time instead. */
export interface Catalogue {
  current_tourn_id: number | null;
  /** Newest first. */
  tournaments: CatalogueTournament[];
  players: { id_name: string; name: string }[];
}
