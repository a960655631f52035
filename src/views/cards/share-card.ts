import { toPicture } from '../../api/to-model.ts';
import { accentShades } from '../../site/accent.ts';
import { PICTURE_SHAPES, sizedPictureFile } from '../../site/picture-paths.ts';
import { tournamentOf } from '../../squash/archive.ts';
import { mayGoOnCard, type Focus, type Picture } from '../../squash/picture.ts';
import { articleOf } from '../articles/find.ts';
import { publishedDay } from '../articles/published.ts';
import { longDay, tournamentDates, whenView } from '../dates.ts';
import { previewCardName, SITE_CARD, tournamentCardName, cardPath } from '../feeds/addresses.ts';
import { authorOf } from '../feeds/atom.ts';
import { modelPickView } from '../matches/forecast.ts';
import { matchupOf, stageOf } from '../matches/match-row.ts';
import type { PictureFile } from '../pictures/picture-files.ts';
import { creditLabel } from '../pictures/pictures.ts';
import { manyPages } from '../route.ts';
import type { Site } from '../site.ts';
import { morningOfMatch } from '../spoilers/index.ts';
import { placeOf } from '../tournaments/tournament-card.ts';
import { articleCardName, hasOwnCard } from './card-names.ts';

export interface CardPicture extends PictureFile {
  focus: Focus;
  credit: string;
}

/** The words on a card, from top to bottom. None is from a result. */
interface CardContent {
  kicker: string;
  headline: string;
  /** May be empty. */
  billing: string;
  detail: string;
  footer: string;
  picture?: CardPicture | undefined;
}

export interface ShareCard extends CardContent {
  accent: string;
}

/** The first whose rights allow it. Lead pictures and tournaments' are stored at the same widths. */
function cardPicture(
  subject: string,
  ...pictures: (Picture | null | undefined)[]
): CardPicture | undefined {
  const picture = pictures.find((each) => each && mayGoOnCard(each.credit));
  if (!picture?.credit) return undefined;
  const { hash, focus, credit } = picture;
  return {
    stored: sizedPictureFile(hash, PICTURE_SHAPES.article.width),
    subject,
    focus: focus ?? PICTURE_SHAPES.article.focus,
    credit: `${creditLabel(credit)} ${[credit.author, credit.licence].filter(Boolean).join(', ')}`,
  };
}

function siteCard({ settings }: Site): CardContent {
  return {
    kicker: 'Professional squash',
    headline: settings.name,
    billing: '',
    detail: 'Previews, match by match',
    footer: 'Picks, form and head-to-heads',
  };
}

function tournamentShareCard({ archive, settings }: Site, id: number): CardContent | null {
  const tournament = archive.tournaments.get(id);
  if (!tournament) return null;
  return {
    kicker: placeOf(tournament) || 'Professional squash',
    headline: tournament.name,
    billing: '',
    detail: tournamentDates(tournament),
    footer: settings.name,
    picture: cardPicture(tournament.name, tournament.picture),
  };
}

function previewCard(site: Site, id: number): CardContent | null {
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
    picture: cardPicture(matchup, match.picture, tournament.picture),
  };
}

function articleCard(site: Site, id: number): CardContent | null {
  const article = articleOf(site, id);
  if (!article || article.tells_results) return null;
  const author = article.byline ?? authorOf(site);
  const tournament = site.archive.tournaments.get(article.tourn_id ?? 0);
  return {
    kicker: tournament?.name ?? 'Professional squash',
    headline: article.title,
    billing: '',
    detail: author === site.settings.name ? longDay(publishedDay(article)) : `By ${author}`,
    footer: site.settings.name,
    picture: cardPicture(article.title, toPicture(article), tournament?.picture),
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

function contentOf(site: Site, name: string): CardContent | null {
  const id = Number(name.split('-')[1]);
  if (name === previewCardName(id)) return previewCard(site, id);
  if (name === articleCardName(id)) return articleCard(site, id);
  if (name === tournamentCardName(id)) return tournamentShareCard(site, id);
  return name === SITE_CARD ? siteCard(site) : null;
}

export function shareCardView(site: Site, name: string): ShareCard | null {
  const content = contentOf(site, name);
  return content && { ...content, accent: accentShades(site.settings.accent).darkFill };
}

export const SHARE_CARD = manyPages({
  pattern: '/cards/[name].png',
  items: otherCards,
  itemsIn: cardsOfTournament,
  address: cardPath,
  mayFollow: true,
  view: (site, { name = '' }) => shareCardView(site, name),
});
