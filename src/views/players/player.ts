import { matchPath, playerPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { isRunning } from '../../squash/draws/bracket/running.ts';
import { countryOf, nextMatchesOf, titlesOf } from '../../squash/players/career.ts';
import { countryName } from '../../squash/players/countries.ts';
import { entriesOf, hasPage, playersWithPages } from '../../squash/players/entries.ts';
import { ratingOn, shownRatings } from '../../squash/forecast/shown-rating.ts';
import { describeHeight } from '../../squash/players/biography.ts';
import { isContested, opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match, Player, Tournament } from '../../squash/model.ts';
import { describeSeed } from '../../squash/rules/seeds.ts';
import { FORM_MATCHES } from '../../squash/players/tape.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { capitalised, counted, DRAW_TITLES } from '../../squash/text/wording.ts';
import { shortDay, tournamentDates } from '../dates.ts';
import { dateOf, monthOf, stageTitle, scoreFor } from '../matches/result-line.ts';
import { isWritten } from '../matches/written.ts';
import { playerPicture, type PictureView } from '../pictures/pictures.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { bestWins, type BestWins } from './best-wins.ts';
import { leadFigures, type Figure } from './figures.ts';
import { matchLine, type LinkLine } from './link-line.ts';
import { ratingChart, type RatingChartView } from './rating-chart.ts';
import { rivalViews, type RivalView } from './rivals.ts';
import {
  bothWays,
  hasFreshResult,
  isFresh,
  playsInFresh,
  switched,
  type Switched,
} from '../spoilers/index.ts';

export interface ResultRow {
  url: string;
  round: string;
  opponent: string;
  /** Null without a result. */
  won: boolean | null;
  /** From the player's side, or else why there is none. */
  score: string;
  /** Set where the result waits behind the switch. */
  isFresh?: true;
}

export interface TournamentResults {
  name: string;
  url: string;
  month: string;
  rows: ResultRow[];
}

const NO_RESULT = {
  scheduled: 'no result recorded',
  postponed: 'postponed',
  cancelled: 'cancelled',
};

function resultRow(site: Site, match: Match, playerId: string): ResultRow {
  const { archive } = site;
  const winnerId = winnerOf(match);
  return {
    url: href(matchPath(match)),
    round: stageTitle(archive, match),
    opponent: playerName(archive, opponentOf(match, playerId).playerId),
    won: winnerId === null ? null : winnerId === playerId,
    score: scoreFor(match, playerId) || NO_RESULT[match.schedule],
    ...(hasFreshResult(site, match) && { isFresh: true }),
  };
}

/** A slug is slow to make, and hundreds of careers share a tournament. */
const addressOf = derive((tournament: Tournament) => href(tournamentPath(tournament)));

/** Newest first, both tournaments and rounds. */
function resultsByTournament(
  site: Site,
  playerId: string,
  isListed: (match: Match) => boolean,
): TournamentResults[] {
  const next = nextMatchesOf(site.archive, playerId);
  const matches = site.archive
    .careerOf(playerId)
    .filter((match) => isListed(match) && !next.includes(match));
  const byTournament = Map.groupBy(matches.toReversed(), (match) =>
    tournamentOf(site.archive, match),
  );
  return [...byTournament].map(([tournament, played]) => ({
    name: tournament.name,
    url: addressOf(tournament),
    month: monthOf(tournament.endDate),
    rows: played.map((match) => resultRow(site, match, playerId)),
  }));
}

export interface FormMark {
  url: string;
  won: boolean;
  label: string;
}

export interface RatingView {
  points: number;
  plusMinus: number;
  /** Its date, and what it rests on. */
  basis: string;
  chart: RatingChartView | null;
}

export interface PlayerView {
  head: PageHead;
  /** Her id, and any that she had before a merge. */
  ids: string[];
  name: string;
  picture: PictureView;
  /** Tour, country, hand and height. */
  details: string;
  style: string | null;
  wikipediaUrl: string | null;
  figures: Figure[];
  /** Oldest first. */
  form: Switched<FormMark[]>;
  hasSwitch: boolean;
  rating: Switched<RatingView | null>;
  next: Switched<LinkLine[]>;
  bestWins: Switched<BestWins>;
  titles: Switched<LinkLine[]>;
  rivals: RivalView[];
  previews: Switched<LinkLine[]>;
  /** Of fresh tournaments, and then of all the others. */
  latest: Switched<TournamentResults[]>;
  results: TournamentResults[];
}

function dateAndTime({ when, schedule }: Match): string {
  if (schedule === 'postponed') return 'Postponed';
  if (when.known === 'event') return monthOf(when.day);
  return shortDay(when.day) + (when.known === 'time' ? `, ${when.time} at the venue` : '');
}

/** Draws that she is in with no match yet, as after a bye. */
function awaitedLines(archive: Archive, playerId: string): LinkLine[] {
  const begun = new Set(archive.careerOf(playerId).map(({ tournamentId }) => tournamentId));
  return entriesOf(archive, playerId)
    .filter(
      ({ tournament, draw }) => !begun.has(tournament.id) && isRunning(archive, tournament, draw),
    )
    .map(({ tournament, seed }) => ({
      url: addressOf(tournament),
      text: tournament.name,
      detail: [seed && describeSeed(seed), 'Opponent to be decided', tournamentDates(tournament)]
        .filter(Boolean)
        .join(' · '),
    }));
}

function nextLines(archive: Archive, playerId: string): LinkLine[] {
  return [
    ...nextMatchesOf(archive, playerId).map((match) =>
      matchLine(archive, match, playerId, dateAndTime(match)),
    ),
    ...awaitedLines(archive, playerId),
  ];
}

function previewLines(archive: Archive, playerId: string): LinkLine[] {
  return archive
    .careerOf(playerId)
    .filter(isWritten)
    .reverse()
    .map((match) => matchLine(archive, match, playerId, monthOf(match.when.day)));
}

function formMarks(archive: Archive, matches: Match[], playerId: string): FormMark[] {
  return matches
    .filter(isContested)
    .slice(-FORM_MATCHES)
    .map((match) => {
      const won = winnerOf(match) === playerId;
      const { url, text, detail } = matchLine(archive, match, playerId, monthOf(match.when.day));
      return { url, won, label: `${won ? 'Won' : 'Lost'} ${text} · ${detail}` };
    });
}

function titleLines(archive: Archive, matches: Match[], playerId: string): LinkLine[] {
  return titlesOf(matches, playerId)
    .reverse()
    .map((final) => ({
      url: href(matchPath(final)),
      text: tournamentOf(archive, final).name,
      detail: `${monthOf(final.when.day)} · v ${playerName(archive, opponentOf(final, playerId).playerId)}`,
    }));
}

function ratingView(archive: Archive, playerId: string): RatingView | null {
  const rating = ratingOn(archive, playerId);
  if (!rating) return null;
  const history = shownRatings(archive, playerId);
  return {
    points: rating.points,
    plusMinus: rating.plusMinus,
    basis: `as of ${dateOf(rating.asOf)}, from ${counted(rating.matches, 'result')}`,
    chart: ratingChart(history.filter(({ asOf }) => asOf <= rating.asOf)),
  };
}

function detailsOf(archive: Archive, player: Player): string {
  const country = countryOf(archive, player);
  const { hand, heightCm } = player.biography ?? {};
  return [
    `${DRAW_TITLES[player.draw]} tour`,
    country && countryName(country),
    hand && `${capitalised(hand)}-handed`,
    heightCm && describeHeight(heightCm).replace(' ', '\u00a0'),
  ]
    .filter(Boolean)
    .join(' · ');
}

export function playerView(site: Site, playerId: string): PlayerView | null {
  const { archive } = site;
  const player = archive.players.get(playerId);
  if (!player || !hasPage(archive, playerId)) return null;
  const sites = switched(site, (each) => each, { isReached: playsInFresh(site, playerId) });
  const both = <Part>(read: (archive: Archive, decided: Match[]) => Part): Switched<Part> =>
    bothWays(sites, ({ archive }) => read(archive, archive.careerOf(playerId).filter(winnerOf)));
  const decided = both((_, matches) => matches);
  const isLatest = ({ tournamentId }: Match): boolean => isFresh(site, { id: tournamentId });
  return {
    head: pageHead(site, {
      title: player.name,
      description: `Squash results, rating, titles and rivals of ${player.name}.`,
      path: playerPath(playerId),
    }),
    ids: [playerId, ...(player.formerIds ?? [])],
    name: player.name,
    picture: playerPicture(player),
    details: detailsOf(archive, player),
    style: player.biography?.style ?? null,
    wikipediaUrl: player.biography?.wikipediaUrl ?? null,
    figures: leadFigures(sites.hidden.archive, player, decided),
    form: both((each, matches) => formMarks(each, matches, playerId)),
    hasSwitch: playsInFresh(site, playerId),
    rating: both((each) => ratingView(each, playerId)),
    next: both((each) => nextLines(each, playerId)),
    bestWins: both((each, matches) => bestWins(each, playerId, matches)),
    titles: both((each, matches) => titleLines(each, matches, playerId)),
    rivals: rivalViews(archive, playerId, decided),
    previews: both((each) => previewLines(each, playerId)),
    latest: bothWays(sites, (each) => resultsByTournament(each, playerId, isLatest)),
    results: resultsByTournament(site, playerId, (match) => !isLatest(match)),
  };
}

export const PLAYER = manyPages({
  pattern: '/players/[id]',
  items: ({ archive }) => playersWithPages(archive).map(({ id }) => id),
  address: playerPath,
  view: (site, { id = '' }) => playerView(site, id),
  sitemap: 3,
});
