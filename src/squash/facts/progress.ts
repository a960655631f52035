import { careerBefore, playerName, type Archive } from '../archive.ts';
import { isContested, opponentOf, winnerOf } from '../match.ts';
import type { Match } from '../model.ts';
import { routeTo } from '../route.ts';
import { counted, listed, numberInWords } from '../wording.ts';
import type { Fact } from './fact.ts';

const FORM_MATCHES = 5;

export function routeFacts(archive: Archive, match: Match, playerId: string): Fact[] {
  const { matches, missingRounds, minutes } = routeTo(archive, match, playerId);
  if (matches.length === 0) return [];
  const name = playerName(archive, playerId);
  const contested = matches.filter(isContested);
  const clause = (verb: string, some: Match[]): string[] => {
    const opponents = some.map((each) => playerName(archive, opponentOf(each, playerId).playerId));
    return some.length > 0 ? [`${verb} ${listed(opponents)}`] : [];
  };
  const won = (earlier: Match): boolean => winnerOf(earlier) === playerId;
  const walkovers = matches.filter((earlier) => !isContested(earlier));
  const clauses = [
    ...clause('beaten', contested.filter(won)),
    ...clause('had a walkover from', walkovers.filter(won)),
    ...clause(
      'lost to',
      contested.filter((earlier) => !won(earlier)),
    ),
    ...clause(
      'given a walkover to',
      walkovers.filter((earlier) => !won(earlier)),
    ),
  ];
  const gap =
    missingRounds.length > 0
      ? ` The archive lacks ${counted(missingRounds.length, 'earlier round')}.`
      : '';
  const route: Fact = {
    key: `route:${playerId}`,
    text: `${name} has ${listed(clauses)} here.${gap}`,
    subjectId: playerId,
    evidence: matches.map(({ id }) => id),
  };
  if (minutes === null) return [route];
  return [
    route,
    {
      key: `minutes:${playerId}`,
      text: `${name} has spent ${minutes} minutes on court in ${counted(contested.length, 'match', 'matches')}.`,
      subjectId: playerId,
      evidence: contested.map(({ id }) => id),
    },
  ];
}

export function formFacts(archive: Archive, match: Match, playerId: string): Fact[] {
  const recent = careerBefore(archive, playerId, match).filter(isContested).slice(-FORM_MATCHES);
  if (recent.length < 2) return [];
  const wins = recent.filter(({ outcome }) => outcome.winnerId === playerId).length;
  const last = `${archive.players.get(playerId)?.draw === 'men' ? 'his' : 'her'} last ${numberInWords(recent.length)}`;
  const run =
    wins === 0
      ? `lost ${last}`
      : wins === recent.length
        ? `won ${last}`
        : `won ${numberInWords(wins)} of ${last}`;
  return [
    {
      key: `form:${playerId}`,
      text: `${playerName(archive, playerId)} has ${run} matches in this archive.`,
      subjectId: playerId,
      evidence: recent.map(({ id }) => id),
    },
  ];
}
