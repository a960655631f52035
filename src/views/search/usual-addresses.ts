// The index leaves out each id and address that the reader's browser can work out with these.
import { nameWords } from '../../squash/players/names.ts';

export const usualId = (name: string): string => nameWords(name).join('-');

export const usualTournamentPath = (id: number, name: string): string =>
  `/matches/${id}/${usualId(name)}`;
