import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { byStart, opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { rankIn } from '../../squash/tour/rankings/index.ts';
import { roundOrder, THIRD_PLACE } from '../../squash/rules/rounds.ts';
import { seedRank } from '../../squash/rules/seeds.ts';
import { storyOf } from '../../squash/story/index.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { excerptOf } from '../markdown.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { isWritten } from '../matches/written.ts';
import { shownFacts, shownWritten } from '../preview/statements.ts';
import type { Site } from '../site.ts';
import { hasFreshResult, type Switched } from '../spoilers/index.ts';

export interface LeadMatch {
  headline: string;
  standfirst: Switched<string | null>;
  row: DenseRow;
}

const UNPLACED = 200;

/** Lower for a better pair. */
function standingOf(archive: Archive, match: Match): number {
  const placeOf = (side: 'one' | 'two'): number =>
    Math.min(rankIn(archive, match, side) ?? seedRank(match[side].seed), UNPLACED);
  return placeOf('one') + placeOf('two');
}

/** One still to be played comes first, then the latest round, a write-up and the better pair. */
export function biggestMatch(archive: Archive, matches: Match[]): Match | undefined {
  const weights: ((match: Match) => number)[] = [
    ({ schedule }) => Number(schedule === 'scheduled'),
    ({ outcome }) => Number(outcome.status === 'upcoming'),
    ({ round }) => (round === THIRD_PLACE ? 0 : roundOrder(round)),
    (match) => Number(isWritten(match)),
    (match) => -standingOf(archive, match),
  ];
  const heavier = (a: Match, b: Match): number =>
    weights.reduce((order, weigh) => order || weigh(b) - weigh(a), 0) || byStart(b, a);
  return matches.toSorted(heavier)[0];
}

/** A preview may tell what led to its match, and the front page may not. */
export function mayTellResults(site: Site, { one, two }: Match): boolean {
  return [one, two].some(({ playerId }) =>
    site.archive.careerOf(playerId).some((each) => hasFreshResult(site, each)),
  );
}

const RESULT_WORDS =
  /\d|\b(beat(en|ing)?|w[io]n(s|ning)?|los(t|s|ing)|defeat\w*|victor\w*|upset|knocked|ousted|retired|walkover|(saw|seen|seeing) off|(got|came|edged) (past|through)|games?|yesterday\w*|last night)\b/i;

/** Whether words hold a figure or a result's wording, or name anyone else with a fresh result. */
function readsAsResult(site: Site, match: Match, text: string): boolean {
  const { archive } = site;
  const wordsOf = (words: string): string[] => words.match(/\p{L}{3,}/gu) ?? [];
  const namesIn = ({ one, two }: Match): string[] =>
    [one, two].flatMap(({ playerId }) => wordsOf(playerName(archive, playerId)));
  const fresh = archive.matchesIn(match.tournamentId).filter((each) => hasFreshResult(site, each));
  const others = new Set(fresh.flatMap(namesIn));
  for (const own of namesIn(match)) others.delete(own);
  return RESULT_WORDS.test(text) || wordsOf(text).some((word) => others.has(word));
}

/** The owner's word, or else the most telling fact, that rests on no fresh result. */
function bestFact(site: Site, match: Match): string | null {
  const { archive } = site;
  const facts = shownFacts(archive, match).filter(({ evidence }) => evidence.length > 0);
  const best = [...shownWritten(match), ...facts].find(({ evidence }) =>
    evidence
      .flatMap((id) => archive.matches.get(id) ?? [])
      .every((each) => !hasFreshResult(site, each)),
  );
  return best?.text ?? null;
}

function headlineOf(site: Site, match: Match): string {
  const { archive } = site;
  const champion = match.round === 'Final' && !hasFreshResult(site, match) && winnerOf(match);
  if (!champion) return match.headline || storyOf(archive, match).headline;
  const { city } = tournamentOf(archive, match);
  return `${playerName(archive, champion)} takes the title${city ? ` in ${city}` : ''}`;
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

export function leadMatch(site: Site, match: Match): LeadMatch {
  const row = denseRow(site, match);
  const headline = headlineOf(site, match);
  // Beside its score, what was said before a match reads as stale.
  if (row.scoreboard && !row.isFresh) {
    const outcome = outcomeInWords(site.archive, match);
    return { headline, row, standfirst: { shown: outcome, hidden: outcome } };
  }
  const fact = bestFact(site, match);
  const shown = isWritten(match) ? excerptOf(match.writeUp) : fact;
  const waits = shown !== null && mayTellResults(site, match) && readsAsResult(site, match, shown);
  return { headline, row, standfirst: { shown, hidden: waits ? fact : shown } };
}
