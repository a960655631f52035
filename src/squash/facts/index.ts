import type { Archive } from '../archive.ts';
import type { Match } from '../model.ts';
import { oncePerMatch } from '../reactive/derive.ts';
import { comebacks, fiveGamers, tieBreaks } from './close-matches.ts';
import { commonOpponents } from './common-opponents.ts';
import type { Fact, Finding } from './fact.ts';
import { firstFinal } from './first-final.ts';
import { recentForm, streak, streakEnded } from './form.ts';
import { groupStakes } from './group-stakes.ts';
import { againstHigherSeeds } from './higher-seeds.ts';
import { bestRunHere, recentTitles } from './honours.ts';
import { minutesHere } from './minutes.ts';
import { routeHere } from './progress.ts';
import { bestWin, climb, newCareerHigh } from './ranking.ts';
import { lastMeeting, overallTally } from './rivalry.ts';
import { subjectOf, type Subject } from './subject.ts';

export type { Fact };

type Kinds = Record<string, (subject: Subject, rival: Subject) => Finding | null>;

/* Kinds that share a line would say much the same, so only the most telling of them is used. */
const PAIR_TOPICS: Kinds[] = [
  { 'head-to-head': overallTally },
  { 'last-meeting': lastMeeting, 'common-opponents': commonOpponents },
];
const PLAYER_TOPICS: Kinds[] = [
  { group: groupStakes },
  { 'first-final': firstFinal },
  { route: routeHere },
  { minutes: minutesHere },
  { streak, 'streak-ended': streakEnded, form: recentForm },
  { 'higher-seeds': againstHigherSeeds, 'best-win': bestWin },
  { 'career-high': newCareerHigh, climb },
  { 'five-games': fiveGamers, comebacks },
  { 'tie-breaks': tieBreaks },
  { 'best-run': bestRunHere, titles: recentTitles },
];
const FACTS_A_PLAYER = 3;

const byWeight = (a: Fact, b: Fact): number => b.weight - a.weight;

function bestOfEach(
  topics: Kinds[],
  subject: Subject,
  rival: Subject,
  subjectId: string | null,
): Fact[] {
  const facts: Fact[] = [];
  for (const kinds of topics) {
    let best: [kind: string, finding: Finding] | undefined;
    for (const [kind, find] of Object.entries(kinds)) {
      const finding = find(subject, rival);
      if (finding && finding.weight > (best?.[1].weight ?? -Infinity)) best = [kind, finding];
    }
    if (!best) continue;
    const [kind, { matches, ...told }] = best;
    const key = subjectId ? `${kind}:${subjectId}` : kind;
    facts.push({ key, subjectId, evidence: matches.map(({ id }) => id), ...told });
  }
  return facts.sort(byWeight);
}

const chosenFacts = oncePerMatch(chooseFacts);

/** The best few things to be said of a match from the matches before it, most telling first. */
export function factsFor(archive: Archive, match: Match): Fact[] {
  return [...chosenFacts(archive, match)];
}

function chooseFacts(archive: Archive, match: Match): Fact[] {
  const one = subjectOf(archive, match, match.one.playerId);
  const two = subjectOf(archive, match, match.two.playerId);
  const chosen = bestOfEach(PAIR_TOPICS, one, two, null);
  const candidates = [
    ...bestOfEach(PLAYER_TOPICS, one, two, one.id),
    ...bestOfEach(PLAYER_TOPICS, two, one, two.id),
  ];
  for (const fact of candidates.sort(byWeight)) {
    const told = chosen.filter(({ subjectId }) => subjectId === fact.subjectId).length;
    if (told < FACTS_A_PLAYER && !chosen.some((other) => retells(fact, other))) chosen.push(fact);
  }
  return chosen.sort(byWeight);
}

/** Two facts that turn on the same single match tell one story twice. */
function retells(fact: Fact, other: Fact): boolean {
  if ([fact, other].some(({ key }) => /^(minutes|first-final):/.test(key))) return false;
  const turningPoint = ({ key, evidence }: Fact): number | undefined =>
    evidence.length === 1 || /^(streak-ended|last-meeting)/.test(key) ? evidence.at(-1) : undefined;
  return turningPoint(fact) !== undefined && turningPoint(fact) === turningPoint(other);
}
