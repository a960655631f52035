import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import { byStart, opponentOf, winnerOf } from '../../squash/match.ts';
import type { Match } from '../../squash/model.ts';
import { weightOf } from '../../squash/tour/levels.ts';
import { rankIn } from '../../squash/tour/rankings/index.ts';
import { roundOrder, THIRD_PLACE } from '../../squash/rules/rounds.ts';
import { seedRank } from '../../squash/rules/seeds.ts';
import { storyOf } from '../../squash/story/index.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { denseRow, type DenseRow } from '../matches/match-row.ts';
import { isWritten, openingOf } from '../matches/written.ts';
import { shownFacts, shownWritten } from '../preview/statements.ts';
import type { Site } from '../site.ts';
import { hasFreshResult } from '../spoilers/index.ts';

export interface LeadMatch {
  headline: string;
  standfirst: string | null;
  row: DenseRow;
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
  if (row.scoreboard && !row.isFresh)
    return { headline, row, standfirst: outcomeInWords(site.archive, match) };
  return {
    headline,
    row: { ...row, scoreboard: null, verdict: null },
    standfirst: openingOf(match) || bestFact(site, match),
  };
}
