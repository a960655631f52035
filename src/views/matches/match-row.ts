import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { stageInWords } from '../../squash/facts/occasion.ts';
import { shownForecast } from '../../squash/forecast/shown-forecast.ts';
import { isBefore, isContested } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { rankIn } from '../../squash/tour/rankings/index.ts';
import { judgePick } from '../../squash/picks/judge.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { whenView, type WhenView } from '../dates.ts';
import { idsOf } from '../reader/outcomes.ts';
import { pickLabel } from '../record/pick-note.ts';
import type { Site } from '../site.ts';
import { isFresh } from '../spoilers/index.ts';
import { modelPickView, type ModelPickView } from './forecast.ts';
import { scoreboard, type Scoreboard } from './scoreboard.ts';

/** "Women’s semi-final", "Men’s group stage". */
export function stageOf(archive: Archive, match: Match): string {
  return `${DRAW_TITLES[match.draw]} ${stageInWords(archive, match)}`;
}

export function matchupOf(archive: Archive, { one, two }: Match): string {
  return `${playerName(archive, one.playerId)} v ${playerName(archive, two.playerId)}`;
}

export interface EntrantView {
  name: string;
  seed: string | null;
  /** In the world, on the match's day. */
  rank: number | null;
  country: string | null;
}

export function entrantView(archive: Archive, match: Match, side: 'one' | 'two'): EntrantView {
  const { playerId, seed, country } = match[side];
  return {
    name: playerName(archive, playerId),
    seed,
    rank: rankIn(archive, match, side),
    country: country ?? archive.players.get(playerId)?.country ?? null,
  };
}

const CALLED_OFF = { scheduled: null, postponed: 'Postponed', cancelled: 'Cancelled' };

export interface MatchRow {
  id: number;
  url: string;
  stage: string;
  players: [EntrantView, EntrantView];
  when: WhenView;
  /** "Postponed" or "Cancelled", which stands in for the time. */
  calledOff: string | null;
  prediction: string;
  /** Set where the pick is late or was changed. */
  pickLabel: string | null;
  modelPick: ModelPickView | null;
  hasWriteUp: boolean;
  scoreboard: Scoreboard | null;
}

export function matchRow(archive: Archive, match: Match): MatchRow {
  const when = whenView(match.when, tournamentOf(archive, match));
  const calledOff = CALLED_OFF[match.schedule];
  return {
    id: match.id,
    url: href(matchPath(match)),
    stage: stageOf(archive, match),
    players: [entrantView(archive, match, 'one'), entrantView(archive, match, 'two')],
    when: calledOff ? { ...when, time: null, instant: null } : when,
    calledOff,
    prediction: match.prediction,
    pickLabel: pickLabel(archive, match),
    modelPick: modelPickView(archive, match),
    hasWriteUp: match.writeUp.trim() !== '',
    scoreboard: scoreboard(archive, match),
  };
}

const FORM_LENGTH = 5;

/** What a list shows of a match: `components/match/MatchRow.astro` draws it. */
export interface DenseRow extends MatchRow {
  /** With those that they had before a merge, by which a reader may follow them. */
  playerIds: string[];
  court: string | null;
  /** The owner's. */
  headline: string;
  /** What the owner added after play. */
  aftermath: 'Report' | 'Video' | 'Report and video' | null;
  /** Whether its result stays behind the switch. */
  isFresh: boolean;
  /** Each player's, such as `WWLW`, the latest last. */
  form: [string, string];
  /** The model's, adding up to 100. Null where it has nothing to choose by. */
  percents: [number, number] | null;
  /** Only where the model disagrees with the owner's pick. */
  secondOpinion: string | null;
  /** How the owner's pick fared, where the pick shown is the one scored. */
  verdict: { text: string; tone: 'right' | 'wrong' } | null;
  /** Such a pick has its verdict, but stays out of every tally of ours. */
  isPickFromModel: boolean;
}

/** Fresh results are left out, since a row's form shows while they are hidden. */
const formOf = derive((site: Site, matchId: number, playerId: string): string => {
  const match = site.archive.matches.get(matchId) as Match;
  const career = site.archive.careerOf(playerId);
  let form = '';
  for (let at = career.indexOf(match) - 1; at >= 0 && form.length < FORM_LENGTH; at--) {
    const earlier = career[at];
    if (!earlier || !isContested(earlier) || !isBefore(earlier, match)) continue;
    if (isFresh(site, tournamentOf(site.archive, earlier))) continue;
    form = (earlier.outcome.winnerId === playerId ? 'W' : 'L') + form;
  }
  return form;
});

const VERDICTS: Partial<Record<string, DenseRow['verdict']>> = {
  exact: { text: 'Spot on', tone: 'right' },
  right: { text: 'Right', tone: 'right' },
  wrong: { text: 'Wrong', tone: 'wrong' },
};

function aftermathOf(archive: Archive, match: Match): DenseRow['aftermath'] {
  const { text, videoUrl } = archive.reportOf(match) ?? {};
  if (text) return videoUrl ? 'Report and video' : 'Report';
  return videoUrl ? 'Video' : null;
}

export function denseRow(site: Site, match: Match): DenseRow {
  const { archive } = site;
  const row = matchRow(archive, match);
  const [one, two] = [match.one.playerId, match.two.playerId];
  const shown = match.schedule === 'cancelled' ? null : shownForecast(archive, match);
  const favourite = shown?.favourite?.playerId;
  const percent = shown && favourite ? shown.percentOne : null;
  const other = match.pick && row.modelPick;
  const judgement = match.prediction && !row.pickLabel ? judgePick(archive, match) : null;
  return {
    ...row,
    playerIds: [...idsOf(archive, match.one), ...idsOf(archive, match.two)],
    court: match.court,
    headline: match.headline,
    aftermath: aftermathOf(archive, match),
    isFresh: isFresh(site, tournamentOf(archive, match)),
    form: [formOf(site, match.id, one), formOf(site, match.id, two)],
    percents: percent === null ? null : [percent, 100 - percent],
    secondOpinion: other && `The model prefers ${other.name}`,
    verdict: (judgement && VERDICTS[judgement.verdict]) ?? null,
    isPickFromModel: judgement?.pick.isFromModel ?? false,
  };
}
