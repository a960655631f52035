import { playerName, type Archive } from '../archive.ts';
import { nextOpponents } from '../draws/bracket/next-opponents.ts';
import { drawChances } from '../draws/bracket/round-chances.ts';
import { asStage, isGroupMatch } from '../facts/occasion.ts';
import { involves, isBefore } from '../match.ts';
import type { DrawName } from '../model.ts';
import { derive } from '../reactive/derive.ts';
import { roundsFor, rulesOf, THIRD_PLACE } from '../rules/rounds.ts';
import { roundInWords, wholePercent } from '../text/wording.ts';
import { claim, keyOf, type Brief } from './brief.ts';
import type { Piece } from './story.ts';

/** Earlier, a chance of the title says little and costs much to work out. */
const TITLE_ROUNDS = ['Quarter Final', 'Semi Final'];

/** In per cent. A smaller one is not worth a sentence. */
const LEAST_CHANCE = 5;

export const titleInWords = ({ event }: Brief): string => `the ${event ? `${event} ` : ''}title`;

/** What the winner gets: "a place in the semi-finals". Null in a group. */
export function prizeOf({ archive, match, tournament }: Brief): string | null {
  if (match.round === 'Final') return 'the title';
  if (match.round === THIRD_PLACE) return 'third place';
  if (match.round === 'Qualifying Final') return 'a place in the main draw';
  const rounds = roundsFor(rulesOf(tournament, match.draw).format);
  const next = rounds.includes(match.round) && rounds[rounds.indexOf(match.round) + 1];
  return next && !isGroupMatch(archive, match)
    ? `a place in the ${asStage(roundInWords(next))}`
    : null;
}

/** Only those whom an order of play would name: anyone else being through is a result. */
export function possibleOpponents({ archive, match }: Brief): string[] {
  const next = nextOpponents(archive, match);
  if (!next || next.hasOpenPlace || next.playerIds.length > 2) return [];
  const draw = archive.matchesIn(match.tournamentId, match.draw);
  const isNamed = (id: string): boolean =>
    draw.some((other) => other.round === match.round && involves(other, id)) ||
    !draw.some((other) => isBefore(other, match) && involves(other, id));
  return next.playerIds.every(isNamed) ? next.playerIds : [];
}

function whatNext(brief: Brief, opponentIds: string[], told: string): Piece[] {
  const { archive, match, stage, oneOf } = brief;
  const prize = prizeOf(brief);
  if (!prize) return [];
  if (match.round === 'Final') {
    const title = titleInWords(brief);
    const text = oneOf(`The winner takes ${title}.`, `At stake is ${title}.`);
    return /title|the final/i.test(told) ? [] : [claim('stakes', text)];
  }
  const isPrizeTold = told.toLowerCase().includes(prize);
  if (opponentIds.length === 0) {
    const isObvious = isPrizeTold || told.includes(`he ${stage}`);
    return isObvious
      ? []
      : [claim('stakes', oneOf(`At stake is ${prize}.`, `The winner earns ${prize}.`))];
  }
  // In a fixed order, since a bracket inferred from results may list the winner first.
  const whom = opponentIds
    .map((id) => playerName(archive, id))
    .sort()
    .join(' or ');
  const where = isPrizeTold ? '' : prize.replace('a place', '');
  const text = oneOf(
    `The winner meets ${whom}${where}.`,
    `Whoever wins goes on to face ${whom}${where}.`,
  );
  return [claim('stakes', text)];
}

/** Two players' title chances as a round begins, rounded so that a slight drift redoes no story. */
const titlePercents = derive(
  (archive: Archive, id: number, draw: DrawName, round: string, ...playerIds: string[]) => {
    const tournament = archive.tournaments.get(id);
    const chances = tournament && drawChances(archive, tournament, draw, round);
    if (chances?.status !== 'known' || chances.assumesOrder) return null;
    const titles = playerIds.map(
      (wanted) => chances.players.find(({ playerId }) => playerId === wanted)?.title ?? 0,
    );
    return titles.includes(0) ? null : titles.map((title) => wholePercent(title));
  },
);

function titleChance({ archive, match, players: [one, two], oneOf }: Brief): Piece[] {
  const { tournamentId, draw, round } = match;
  if (!TITLE_ROUNDS.includes(round)) return [];
  const [first = 0, second = 0] =
    titlePercents(archive, tournamentId, draw, round, one.id, two.id) ?? [];
  const [best, other] = first > second ? [one, two] : [two, one];
  const [own, rival] = [Math.max(first, second), Math.min(first, second)];
  if (own === rival || own < LEAST_CHANCE) return [];
  const key = keyOf('title-chance', best);
  if (rival < LEAST_CHANCE)
    return [
      claim(key, `Before the round, ${best.name}’s chance of the title is ${own}%.`, [], { own }),
    ];
  const text = oneOf(
    `As the round begins, ${best.name}’s chance of the title is ${own}%, and ${other.name}’s ${rival}%.`,
    `Going into the round, ${best.name} has a title chance of ${own}%, to ${other.name}’s ${rival}%.`,
  );
  return [claim(key, text, [], { own, rival })];
}

/** What the match is for, leaving out what the text has already `told`. */
export function stakesOf(brief: Brief, opponentIds: string[], told: string): Piece[] {
  if (brief.match.schedule === 'cancelled') return [];
  return [...whatNext(brief, opponentIds, told), ...titleChance(brief)];
}
