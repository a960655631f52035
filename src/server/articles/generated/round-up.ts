import type { GeneratedArticle } from '../../../api/records/article.ts';
import { playerName, type Archive } from '../../../squash/archive.ts';
import { stageInWords } from '../../../squash/facts/occasion.ts';
import { byStart, isContested, opponentOf, winnerOf } from '../../../squash/match.ts';
import type { ContestedMatch, DrawName, Match, Tournament } from '../../../squash/model.ts';
import { countsAsOurs, judgePick } from '../../../squash/picks/judge.ts';
import { standingOdds } from '../../../squash/picks/logged-forecast.ts';
import { finalCount } from '../../../squash/rules/score.ts';
import {
  capitalised,
  counted,
  listed,
  numberInWords,
  wholePercent,
} from '../../../squash/text/wording.ts';
import { penFor, percent, type Pen } from './pen.ts';

/** The most, in whole per cent, that the forecast can have given the winner of an upset. */
const UPSET = 40;
const MOST_UPSETS = 4;

interface Result {
  match: ContestedMatch;
  winnerId: string;
  loserId: string;
  /** The winner's, as readers saw it before the start. */
  chance: number;
}

function resultOf(archive: Archive, match: ContestedMatch): Result {
  const { winnerId } = match.outcome;
  const { chanceOne } = standingOdds(archive, match);
  const chance = winnerId === match.one.playerId ? chanceOne : 1 - chanceOne;
  return { match, winnerId, loserId: opponentOf(match, winnerId).playerId, chance };
}

function beat({ match: { outcome }, winnerId, loserId }: Result, pen: Pen): string {
  const score = outcome.games.length > 0 ? outcome.score : finalCount(outcome)?.join('-');
  return [pen(winnerId), 'beat', pen(loserId), score].filter(Boolean).join(' ');
}

function titleWon(result: Result, pen: Pen): string {
  const odds =
    wholePercent(result.chance) <= UPSET
      ? `, having started at only ${percent(result.chance)}`
      : '';
  return `${beat(result, pen)} to take the ${result.match.draw}’s title${odds}.`;
}

function upsetsTold([biggest, ...others]: Result[], pen: Pen): string[] {
  if (!biggest) return [];
  const lead = `${beat(biggest, pen)} in the surprise of the day: the forecast had given ${pen(biggest.winnerId)} only ${percent(biggest.chance)}.`;
  const [second] = others;
  if (!second) return [lead];
  if (others.length === 1)
    return [`${lead} ${beat(second, pen)} against the odds too, from ${percent(second.chance)}.`];
  const rest = others
    .slice(0, MOST_UPSETS - 1)
    .map((each) => `- ${beat(each, pen)}, from ${percent(each.chance)}.`);
  return [
    lead,
    `${capitalised(counted(others.length, 'more favourite'))} fell${others.length > rest.length ? ', these among them' : ''}:`,
    rest.join('\n'),
  ];
}

function noUpset([tightest, ...others]: Result[], pen: Pen): string[] {
  if (!tightest) return [];
  const odds = percent(tightest.chance);
  if (others.length === 0) return [`${beat(tightest, pen)}, having started at ${odds}.`];
  return tightest.chance > 0.5
    ? [
        `${beat(tightest, pen)} in what had looked the closest match, at ${odds}. Every match that was played out went to the favourite.`,
      ]
    : [`${beat(tightest, pen)}. At ${odds} beforehand, it was the nearest thing to a surprise.`];
}

function longestMatch(results: Result[], told: Result[], pen: Pen): string[] {
  const minutesOf = ({ match }: Result): number => match.outcome.minutes ?? 0;
  const timed = results.filter(minutesOf).sort((a, b) => minutesOf(b) - minutesOf(a));
  const [longest, next] = timed;
  if (!longest || !next) return [];
  const claim =
    timed.length === results.length
      ? 'No match took longer'
      : 'Of the matches that were timed, none took longer';
  const length = `${claim} than the ${minutesOf(longest)} minutes`;
  return [
    told.includes(longest)
      ? `${length} that ${pen(longest.winnerId)} needed against ${pen(longest.loserId)}.`
      : `${length} in which ${beat(longest, pen)}.`,
    `[[match ${longest.match.id}]]`,
  ];
}

function cutShort(matches: Match[], pen: Pen): string[] {
  const endings = { retired: 'retired', walkover: 'withdrew', disqualified: 'was disqualified' };
  const sentences = matches.flatMap((match) => {
    const { outcome, round, draw } = match;
    if (outcome.status === 'upcoming' || outcome.status === 'played') return [];
    const gain = round === 'Final' ? `took the ${draw}’s title` : 'won';
    const loserId = opponentOf(match, outcome.winnerId).playerId;
    return `${pen(outcome.winnerId)} ${gain} when ${pen(loserId)} ${endings[outcome.status]}.`;
  });
  return sentences.length > 0 ? [sentences.join(' ')] : [];
}

/** Only the picks that the public record counts. */
function picksScored(archive: Archive, results: Result[], pen: Pen): string[] {
  const judged = results.flatMap((result) => {
    const judgement = judgePick(archive, result.match);
    return judgement && countsAsOurs(judgement) ? { ...result, verdict: judgement.verdict } : [];
  });
  if (judged.length === 0) return [];
  const missed = judged.filter(({ verdict }) => verdict === 'wrong');
  const right = judged.length - missed.length;
  const exact = judged.filter(({ verdict }) => verdict === 'exact').length;
  const byModel = judged.filter(({ chance }) => chance > 0.5).length;
  const share = (count: number): string => (count === 0 ? 'none' : numberInWords(count));
  const tally =
    judged.length === 1
      ? `Our one pick was ${right ? 'right' : 'wrong'}${exact ? ', down to the score in games' : ''}.`
      : `We called ${share(right)} of ${numberInWords(judged.length)} right${exact ? `, ${numberInWords(exact)} with the score in games` : ''}; the model ${byModel === right ? 'did the same' : `had ${share(byModel)}`}.`;
  const names = missed.slice(0, MOST_UPSETS).map(({ winnerId }) => pen(winnerId));
  const regret =
    names.length > 0
      ? ` We underrated ${listed(names)}${missed.length > names.length ? ', among others' : ''}.`
      : '';
  return ['## How the picks did', tally + regret];
}

/** Its results, by the venue's date. With no day, those of the last day that has any. */
function resultsOn(matches: readonly Match[], day: string | undefined): Match[] {
  const decided = matches
    .filter((match) => winnerOf(match) && match.when.known !== 'event')
    .sort(byStart);
  const wanted = day ?? decided.at(-1)?.when.day;
  return decided.filter(({ when }) => when.day === wanted);
}

/** Lists show the headline to readers who hide results, so it names no player. Null with no result. */
export function roundUp(
  archive: Archive,
  tournament: Tournament,
  draws: readonly DrawName[],
  day?: string,
): GeneratedArticle | null {
  const matches = resultsOn(
    draws.flatMap((draw) => archive.matchesIn(tournament.id, draw)),
    day,
  );
  const [first] = matches;
  if (!first) return null;
  const field = archive
    .matchesIn(tournament.id)
    .flatMap(({ one, two }) => [one.playerId, two.playerId]);
  const pen = penFor(archive, field);
  const results = matches
    .filter(isContested)
    .filter(({ outcome }) => outcome.status === 'played')
    .map((match) => resultOf(archive, match));
  const finals = results.filter(({ match }) => match.round === 'Final');
  const others = results
    .filter((result) => !finals.includes(result))
    .sort((a, b) => a.chance - b.chance);
  const upsets = others.filter(({ chance }) => wholePercent(chance) <= UPSET);
  const paragraphs = [
    ...finals.map((final) => titleWon(final, pen)),
    ...(upsets.length > 0 ? upsetsTold(upsets, pen) : noUpset(others, pen)),
    ...longestMatch(
      results,
      [...finals, ...others.slice(0, Math.min(MOST_UPSETS, upsets.length || 1))],
      pen,
    ),
    ...cutShort(matches, pen),
    ...picksScored(archive, results, pen),
  ];

  const nameOf = (id: string): string => playerName(archive, id);
  const champions = matches
    .filter(({ round }) => round === 'Final')
    .flatMap((match) => winnerOf(match) ?? []);
  const stages = [...new Set(matches.map((match) => stageInWords(archive, match)))];
  const weekday = new Date(first.when.day).toLocaleDateString('en-GB', {
    weekday: 'long',
    timeZone: 'UTC',
  });
  const occasion =
    stages.length > 1
      ? 'play'
      : stages[0]?.replace(/final$/, matches.length > 1 ? 'finals' : 'final');
  const [upset] = upsets;
  return {
    title: `${tournament.name} round-up: ${weekday}’s ${occasion}`,
    standfirst:
      champions.length > 0
        ? `${listed(champions.map(nameOf))} ${champions.length > 1 ? 'are the champions' : 'is the champion'}.`
        : upset
          ? `${nameOf(upset.winnerId)} upsets ${nameOf(upset.loserId)}${upsets.length > 1 ? `, as ${numberInWords(upsets.length)} favourites fall` : ''}.`
          : `${capitalised(counted(matches.length, 'match', 'matches'))} decided, and no real upset.`,
    body: `${paragraphs.join('\n\n')}\n`,
    tourn_id: tournament.id,
    tells_results: true,
  };
}
