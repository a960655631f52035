import { tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import { countryName } from '../../squash/players/countries.ts';
import type { Tournament } from '../../squash/model.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { tournamentDates } from '../dates.ts';
import { tournamentPicture, type PictureView } from '../pictures/pictures.ts';

export interface TournamentCard {
  id: number;
  name: string;
  url: string;
  place: string;
  dates: string;
  matches: string;
  watchUrl: string | null;
  picture: PictureView;
}

export function placeOf({ city, country }: Tournament): string {
  return [...new Set([city, country && countryName(country)])].filter(Boolean).join(', ');
}

/** A result leaves it as it was, and so spares the pages that show the card. */
const matchCount = derive((archive: Archive, id: number) => archive.matchesIn(id).length);

export function tournamentCard(archive: Archive, tournament: Tournament): TournamentCard {
  const { id, name } = tournament;
  const count = matchCount(archive, id);
  return {
    id,
    name,
    url: href(tournamentPath(tournament)),
    place: placeOf(tournament),
    dates: tournamentDates(tournament),
    matches: count === 0 ? 'No matches yet' : `${count} ${count === 1 ? 'match' : 'matches'}`,
    watchUrl: tournament.watchUrl,
    picture: tournamentPicture(tournament),
  };
}
