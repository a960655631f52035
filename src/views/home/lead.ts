import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { byStart, opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { weightOf } from '../../squash/tour/levels.ts';
import { rankIn } from '../../squash/tour/rankings/index.ts';
import { roundOrder, THIRD_PLACE } from '../../squash/rules/rounds.ts';
import { seedRank } from '../../squash/rules/seeds.ts';
import { storyOf } from '../../squash/story/index.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { isOver } from '../calendar/season.ts';
import { excerptOf } from '../markdown.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { isWritten, openingOf } from '../matches/written.ts';
import { matchPicture, type PictureView } from '../pictures/pictures.ts';
import { shownFacts, shownWritten } from '../preview/statements.ts';
import type { Site } from '../site.ts';
import { hasFreshResult, isMorning } from '../spoilers/index.ts';

export interface LeadMatch {
  kicker: string;
  headline: string;
  standfirst: string | null;
  picture: PictureView | null;
  row: DenseRow;
  /** Its tournament has ended, and its result is hidden or missing. */
  isUntold: boolean;
}

const UNPLACED = 200;

/** Lower for a better pair. */
function standingOf(archive: Archive, match: Match): number {
  const placeOf = (side: 'one' | 'two'): number =>
    Math.min(rankIn(archive, match, side) ?? seedRank(match[side].seed), UNPLACED);
  return placeOf('one') + placeOf('two');
}

/** One still to be played comes first, then the latest round, a write-up, the tier and the pair. */
export function biggestMatch(archive: Archive, matches: Match[]): Match | undefined {
  const weights: ((match: Match) => number)[] = [
    ({ schedule }) => Number(schedule === 'scheduled'),
    ({ outcome }) => Number(outcome.status === 'upcoming'),
    ({ round }) => (round === THIRD_PLACE ? 0 : roundOrder(round)),
    (match) => Number(isWritten(match)),
    (match) => weightOf(tournamentOf(archive, match), match.draw),
    (match) => -standingOf(archive, match),
  ];
  const heavier = (a: Match, b: Match): number =>
    weights.reduce((order, weigh) => order || weigh(b) - weigh(a), 0) || byStart(b, a);
  return matches.toSorted(heavier)[0];
}

/** The owner's word, or else the most telling fact, whose evidence this site has. */
function bestFact({ archive }: Site, match: Match): string | null {
  const facts = shownFacts(archive, match).filter(({ evidence }) => evidence.length > 0);
  const isPlayed = (id: number): boolean =>
    (archive.matches.get(id)?.outcome.status ?? 'upcoming') !== 'upcoming';
  const best = [...shownWritten(match), ...facts].find(({ evidence }) => evidence.every(isPlayed));
  return best?.text ?? null;
}

/** After a final it also names the other draw's champion, whom the headline leaves out. */
function outcomeInWords(archive: Archive, match: Match): string {
  const { name } = tournamentOf(archive, match);
  const finals = archive.matchesIn(match.tournamentId).filter(({ round }) => round === 'Final');
  const told = finals.includes(match) ? new Set([match, ...finals]) : [match];
  return [...told]
    .flatMap((each) => {
      const winnerId = winnerOf(each);
      if (!winnerId) return [];
      const winner = playerName(archive, winnerId);
      const draw = DRAW_TITLES[each.draw].toLowerCase();
      if (each !== match) return `${winner} won the ${draw} title.`;
      const loser = playerName(archive, opponentOf(each, winnerId).playerId);
      const verb = each.outcome.status === 'played' ? 'beat' : 'was awarded the match against';
      return `${winner} ${verb} ${loser} at the ${name.replace(/^the /i, '')}.`;
    })
    .join(' ');
}

type Words = Pick<LeadMatch, 'headline' | 'standfirst'>;

function previewWords(site: Site, match: Match): Words {
  return {
    headline: match.headline || storyOf(site.archive, match).headline,
    standfirst: openingOf(match) || bestFact(site, match),
  };
}

function resultWords(site: Site, match: Match): Words {
  const { archive } = site;
  const { city } = tournamentOf(archive, match);
  const report = archive.reportOf(match)?.text;
  const champion = match.round === 'Final' && winnerOf(match);
  return {
    headline: champion
      ? `${playerName(archive, champion)} takes the title${city ? ` in ${city}` : ''}`
      : previewWords(site, match).headline,
    standfirst: report ? excerptOf(report) : outcomeInWords(archive, match),
  };
}

/** True whoever won. */
function closingWords({ archive }: Site, match: Match): Words {
  const { name, city } = tournamentOf(archive, match);
  const [one, two] = [match.one, match.two].map(({ playerId }) => playerName(archive, playerId));
  return {
    headline: `Play is over ${city ? `in ${city}` : `at the ${name.replace(/^the /i, '')}`}`,
    standfirst: match.round === 'Final' ? `${one} and ${two} reached the final.` : null,
  };
}

/** What was said before a match is stale beside its score, or once the event is over, unless the owner chose it. */
export function leadMatch(site: Site, match: Match, { isChosen = false } = {}): LeadMatch {
  const row = denseRow(site, match);
  const isTold = row.scoreboard !== null && !(isMorning(site) && hasFreshResult(site, match));
  const isUntold = !isTold && isOver(site, match.tournamentId);
  const afterwards = isTold ? resultWords : isUntold && closingWords;
  const { name } = tournamentOf(site.archive, match);
  return {
    // A chosen preview may be of another tournament than the one that heads the page.
    kicker: isChosen ? `${name} · ${row.stage}` : row.stage,
    ...(afterwards && !isChosen ? afterwards : previewWords)(site, match),
    picture: matchPicture(match),
    row: isTold ? row : { ...row, scoreboard: null, verdict: null },
    isUntold,
  };
}
