import { playerPath } from '../../site/page-urls.ts';
import type { Archive } from '../../squash/archive.ts';
import { isRunning } from '../../squash/draws/bracket/running.ts';
import { countryOf, nextMatchesOf } from '../../squash/players/career.ts';
import { countryName } from '../../squash/players/countries.ts';
import { entriesOf, hasPage, playersWithPages } from '../../squash/players/entries.ts';
import { ratingOn, shownRatings } from '../../squash/forecast/shown-rating.ts';
import { describeHeight } from '../../squash/players/biography.ts';
import { isContested, winnerOf } from '../../squash/match.ts';
import type { Match, Player } from '../../squash/model.ts';
import { describeSeed } from '../../squash/rules/seeds.ts';
import { FORM_MATCHES } from '../../squash/players/tape.ts';
import { capitalised, counted, DRAW_TITLES } from '../../squash/text/wording.ts';
import { levelLabel } from '../../squash/tour/levels.ts';
import { articlesOnPlayer } from '../articles/on-player.ts';
import { tellsFreshResults } from '../articles/teaser.ts';
import { shortDay, tournamentDates } from '../dates.ts';
import { playerSubscriptionUrl } from '../feeds/addresses.ts';
import { dateOf, monthOf } from '../matches/result-line.ts';
import { playerPicture, type PictureView } from '../pictures/pictures.ts';
import { manyPages } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { bestWins, type BestWins } from './best-wins.ts';
import { leadFigures, type Figure } from './figures.ts';
import { addressOf, matchLine, type LinkLine } from './link-line.ts';
import { ratingChart, type RatingChartView } from './rating-chart.ts';
import { resultsByTournament, type TournamentResults } from './results.ts';
import { rivalViews, type RivalView } from './rivals.ts';
import { filterFields, splitTables, type FilterField, type SplitTable } from './splits.ts';
import { titlesView, type TitlesView } from './titles.ts';
import { writingLines } from './writing.ts';
import { bothWays, isFresh, playsInFresh, switched, type Switched } from '../spoilers/index.ts';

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
  splits: Switched<SplitTable[]>;
  titles: Switched<TitlesView>;
  rivals: RivalView[];
  writing: Switched<LinkLine[]>;
  calendarUrl: string;
  filters: FilterField[];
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
    .map(({ tournament, draw, seed }) => ({
      url: addressOf(tournament),
      text: tournament.name,
      detail: [
        levelLabel(tournament, draw),
        seed && describeSeed(seed),
        'Opponent to be decided',
        tournamentDates(tournament),
      ]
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
  const hasSwitch =
    playsInFresh(site, playerId) ||
    articlesOnPlayer(site, playerId).some((article) => tellsFreshResults(site, article));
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
    hasSwitch,
    rating: both((each) => ratingView(each, playerId)),
    next: both((each) => nextLines(each, playerId)),
    bestWins: both((each, matches) => bestWins(each, playerId, matches)),
    splits: both((each, matches) => splitTables(each, playerId, matches)),
    titles: both((each, matches) => titlesView(each, playerId, matches)),
    rivals: rivalViews(archive, playerId, decided),
    writing: switched(site, (each) => writingLines(each, playerId), { isReached: hasSwitch }),
    calendarUrl: playerSubscriptionUrl(playerId),
    filters: filterFields(sites.hidden.archive, playerId),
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
