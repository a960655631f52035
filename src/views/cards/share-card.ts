import { tournamentOf } from '../../squash/archive.ts';
import { articleOf } from '../articles/find.ts';
import { longDay, tournamentDates, whenView } from '../dates.ts';
import { previewCardName, SITE_CARD, tournamentCardName, cardPath } from '../feeds/addresses.ts';
import { authorOf } from '../feeds/atom.ts';
import { modelPickView } from '../matches/forecast.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { morningOfMatch } from '../spoilers/index.ts';
import { placeOf } from '../tournaments/tournament-card.ts';
import { articleCardName, hasOwnCard } from './card-names.ts';

/** The words on a card, from top to bottom. None is from a result. */
export interface ShareCard {
  kicker: string;
  headline: string;
  /** May be empty. */
  billing: string;
  detail: string;
  footer: string;
}

function siteCard({ settings }: Site): ShareCard {
  return {
    kicker: 'Professional squash',
    headline: settings.name,
    billing: '',
    detail: 'Previews, match by match',
    footer: 'Picks, form and head-to-heads',
  };
}

function tournamentShareCard({ archive, settings }: Site, id: number): ShareCard | null {
  const tournament = archive.tournaments.get(id);
  if (!tournament) return null;
  return {
    kicker: placeOf(tournament) || 'Professional squash',
    headline: tournament.name,
    billing: '',
    detail: tournamentDates(tournament),
    footer: settings.name,
  };
}

function previewCard(site: Site, id: number): ShareCard | null {
  const { archive, settings } = site;
  const match = archive.matches.get(id);
  if (!match || !hasOwnCard(site, match)) return null;
  const tournament = tournamentOf(archive, match);
  const day = whenView(match.when, tournament).day ?? tournamentDates(tournament);
  const matchup = matchupOf(archive, match);
  const morning = morningOfMatch(site, match).archive;
  const model = match.prediction ? null : modelPickView(morning, morning.matches.get(id) ?? match);
  const modelsOrDay = model ? `Model’s pick: ${model.name}, ${model.percent}%` : day;
  return {
    kicker: `${tournament.name} · ${stageOf(archive, match)}`,
    headline: match.headline || matchup,
    billing: match.headline ? matchup : match.prediction || model ? day : '',
    detail: match.prediction ? `Our pick: ${match.prediction}` : modelsOrDay,
    footer: settings.name,
  };
}

function articleCard(site: Site, id: number): ShareCard | null {
  const article = articleOf(site, id);
  if (!article || article.tells_results) return null;
  const author = article.byline ?? authorOf(site);
  return {
    kicker: site.archive.tournaments.get(article.tourn_id ?? 0)?.name ?? 'Professional squash',
    headline: article.title,
    billing: '',
    detail: author === site.settings.name ? longDay(article.published_at) : `By ${author}`,
    footer: site.settings.name,
  };
}

const cardsOfTournament = (site: Site, id: number): string[] => [
  tournamentCardName(id),
  ...site.archive
    .matchesIn(id)
    .flatMap((match) => (hasOwnCard(site, match) ? previewCardName(match.id) : [])),
];

const otherCards = ({ articles }: Site): string[] => [
  ...articles
    .flatMap(({ id, tells_results }) => (tells_results ? [] : articleCardName(id)))
    .reverse(),
  SITE_CARD,
];

export function shareCardView(site: Site, name: string): ShareCard | null {
  const id = Number(name.split('-')[1]);
  if (name === previewCardName(id)) return previewCard(site, id);
  if (name === articleCardName(id)) return articleCard(site, id);
  if (name === tournamentCardName(id)) return tournamentShareCard(site, id);
  return name === SITE_CARD ? siteCard(site) : null;
}

export const SHARE_CARD = manyPages({
  pattern: '/cards/[name].png',
  items: otherCards,
  itemsIn: cardsOfTournament,
  address: cardPath,
  mayFollow: true,
  view: (site, { name = '' }) => shareCardView(site, name),
});
