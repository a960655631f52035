import type { SignupForm } from '../../api/records/signup-form.ts';
import { matchPath, playerPath, tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import { countryName } from '../../squash/players/countries.ts';
import type { Match } from '../../squash/model.ts';
import { rulesOf } from '../../squash/rules/rounds.ts';
import { describeSeed } from '../../squash/rules/seeds.ts';
import { storyOf } from '../../squash/story/index.ts';
import { sourceLink, type SourceLink } from '../about/sources.ts';
import { tournamentDates, yearOf } from '../dates.ts';
import { cardOfMatch } from '../cards/card-names.ts';
import { matchEvent } from '../feeds/sports-event.ts';
import { forecastView, type ForecastView } from '../matches/forecast.ts';
import { entrantView, matchRow, matchupOf, stageOf, type MatchRow } from '../matches/match-row.ts';
import { matchPicture, playerPicture, type PictureView } from '../pictures/pictures.ts';
import { closingOf, idsOf } from '../reader/outcomes.ts';
import { pickNote, type PickNote } from '../record/pick-note.ts';
import { manyPages } from '../route.ts';
import { isWritten, openingOf } from '../matches/written.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import {
  followsFresh,
  isFresh,
  morningOfMatch,
  switched,
  type Switched,
} from '../spoilers/index.ts';
import { renderWriting } from '../writing/render-writing.ts';
import { biographyRows, type BiographyRow } from './biography-rows.ts';
import { meetingsView, type MeetingsView } from './meetings.ts';
import { resultView, type ResultView } from './result.ts';
import { rivalryView, type RivalryView } from './rivalry.ts';
import { shownFacts, statementViews, type StatementView } from './statements.ts';
import { storyView, type StoryView } from './story.ts';
import { tapeView, type TapeRow } from './tape.ts';
import { winnerMeets } from './winner-meets.ts';

export interface Contender {
  /** Their id, then any from before a merge. */
  ids: string[];
  name: string;
  url: string;
  picture: PictureView;
  countryName: string | null;
  /** Seed and rank, where known. */
  details: string[];
  style: string | null;
  statements: StatementView[];
}

export interface Neighbour {
  url: string;
  stage: string;
  matchup: string;
}

export interface PreviewView {
  head: PageHead;
  match: MatchRow;
  /** Null where the names alone head the page: with no angle, or over a write-up that has none. */
  headline: string | null;
  standfirst: string;
  picture: PictureView | null;
  /** With it, the page is a record of the match, and the rest is from before play. */
  result: ResultView | null;
  /** How grandly the page is set. */
  occasion: 'final' | 'late' | 'early';
  /** Null where the owner has written the preview. */
  story: StoryView | null;
  /** Whether its own result waits behind the switch, and whether anything on the page does. */
  isFresh: boolean;
  hasSwitch: boolean;
  /** For a reader's own pick. */
  picking: { closes: string | null; isOver: boolean };
  tournament: {
    name: string;
    url: string;
    dates: string;
    city: string | null;
  };
  /** Null once it has been played or called off. */
  watchUrl: string | null;
  /** Court and length, where known. */
  conditions: string[];
  contenders: [Contender, Contender];
  rivalry: RivalryView | null;
  forecast: ForecastView | null;
  pick: PickNote;
  winnerMeets: string | null;
  biographies: BiographyRow[];
  tape: TapeRow[];
  meetings: MeetingsView | null;
  writeUpHtml: string;
  byline: string;
  signupForm: SignupForm | undefined;
  pairStatements: StatementView[];
  source: SourceLink | null;
  previous: Neighbour | null;
  next: Neighbour | null;
}

function contender(
  archive: Archive,
  match: Match,
  side: 'one' | 'two',
  statements: StatementView[],
): Contender {
  const entrant = match[side];
  const { name, seed, rank, country } = entrantView(archive, match, side);
  return {
    ids: idsOf(archive, entrant),
    name,
    url: href(playerPath(entrant.playerId)),
    picture: playerPicture(archive.players.get(entrant.playerId)),
    countryName: country ? countryName(country) : null,
    details: [...(seed ? [describeSeed(seed)] : []), ...(rank ? [`World No ${rank}`] : [])],
    style: archive.players.get(entrant.playerId)?.biography?.style ?? null,
    statements: statements.filter(({ subjectId }) => subjectId === entrant.playerId),
  };
}

const OCCASIONS: Record<string, PreviewView['occasion']> = {
  Final: 'final',
  'Semi Final': 'late',
  'Quarter Final': 'late',
};

function neighbour(archive: Archive, match: Match, step: 1 | -1): Neighbour | null {
  const draw = archive.matchesIn(match.tournamentId, match.draw);
  const other = draw[draw.indexOf(match) + step];
  if (!other) return null;
  return {
    url: href(matchPath(other)),
    stage: stageOf(archive, other),
    matchup: matchupOf(archive, other),
  };
}

export function previewView(site: Site, matchId: number): PreviewView | null {
  const { archive } = site;
  const match = archive.matches.get(matchId);
  if (!match) return null;
  const tournament = tournamentOf(archive, match);
  const told = isWritten(match) ? null : storyOf(archive, match);
  const isPlayed = match.outcome.status !== 'upcoming';
  const story = told && storyView(site, told, isPlayed);
  const statements = statementViews(site, match, told?.toldFacts);
  const factKeys = [
    ...shownFacts(archive, match).map(({ key }) => key),
    ...(told?.toldFacts ?? []),
  ];
  const meetings = meetingsView(site, match);
  const writeUpHtml = renderWriting(site, match.writeUp);
  const result = resultView(site, match);
  const fresh = isFresh(site, tournament);
  // A story has named whom the winner may meet, but not who is through.
  const meets = !isPlayed && (!story || fresh) ? winnerMeets(archive, match) : null;
  const cited = [...statements, ...(story?.flat() ?? [])].flatMap(({ evidence }) => evidence);
  // Not the format's usual length, which the score may contradict.
  const bestOf = rulesOf(tournament, match.draw).bestOf[match.round];
  const matchup = matchupOf(archive, match);
  return {
    head: pageHead(site, {
      title: `${matchup}, ${tournament.name}`,
      description:
        openingOf(match) ||
        `${stageOf(archive, match)} of the ${tournament.name}: ${matchup}, with head-to-head and form.`,
      path: matchPath(match),
      tournamentId: tournament.id,
      year: yearOf(tournament),
      card: cardOfMatch(site, match),
      event: matchEvent(archive, match),
    }),
    match: matchRow(archive, match),
    headline: match.headline || (told && told.headline !== matchup ? told.headline : null),
    standfirst: match.standfirst,
    picture: matchPicture(match),
    result,
    occasion: OCCASIONS[match.round] ?? 'early',
    story,
    isFresh: fresh,
    hasSwitch:
      fresh ||
      [...cited, ...(meetings?.rows ?? [])].some((each) => each.isFresh) ||
      /class="[^"]*\bresult\b/.test(writeUpHtml + (result?.reportHtml ?? '')),
    picking: {
      closes: closingOf(archive, match),
      isOver: isPlayed || match.schedule === 'cancelled',
    },
    tournament: {
      name: tournament.name,
      url: href(tournamentPath(tournament)),
      dates: tournamentDates(tournament),
      city: tournament.city,
    },
    watchUrl: isPlayed || match.schedule !== 'scheduled' ? null : tournament.watchUrl,
    conditions: [...(match.court ? [match.court] : []), ...(bestOf ? [`Best of ${bestOf}`] : [])],
    contenders: [
      contender(archive, match, 'one', statements),
      contender(archive, match, 'two', statements),
    ],
    rivalry: rivalryView(archive, match),
    forecast: forecastView(archive, match),
    pick: pickNote(archive, match),
    winnerMeets: meets && (!story || meets.isThrough) ? meets.text : null,
    biographies: biographyRows(archive, match),
    tape: tapeView(archive, match, factKeys),
    meetings,
    writeUpHtml,
    byline: site.settings.byline,
    signupForm: site.settings.signup_form,
    pairStatements: statements.filter(({ subjectId }) => !subjectId),
    // A report's address often names the winner.
    source: fresh && !isPlayed ? null : sourceLink(match.sourceUrl),
    previous: neighbour(archive, match, -1),
    next: neighbour(archive, match, 1),
  };
}

/** Most previews are beyond the reach of any fresh tournament, and so are worked out once. */
export function previewPage(
  site: Site,
  matchId: number,
): PreviewView | Switched<PreviewView> | null {
  const match = site.archive.matches.get(matchId);
  if (!match || !followsFresh(site, match)) return previewView(site, matchId);
  return switched(site, (each) => previewView(each, matchId) as PreviewView, {
    morning: morningOfMatch(site, match),
  });
}

export const PREVIEW = manyPages({
  pattern: '/preview/[id]/[tournament]/[date]/[matchup]',
  itemsIn: ({ archive }, id) => archive.matchesIn(id),
  address: matchPath,
  view: (site, { id }) => previewPage(site, Number(id)),
  sitemap: 4,
});
