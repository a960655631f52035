import type { FormatCode } from '../../squash/rules/formats.ts';

export interface CatalogueTournament {
  tourn_id: number;
  name: string;
  year: number;
  tFormat: FormatCode;
  url: string;
}

/** The release's `/catalogue.json`, which the menu reads so that no page carries the list. */
export interface Catalogue {
  current_tourn_id: number | null;
  /** Newest first. */
  tournaments: CatalogueTournament[];
  players: { id_name: string; name: string }[];
}
