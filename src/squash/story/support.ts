import type { Fact } from '../facts/index.ts';
import { tellsLastFinal } from '../facts/honours.ts';
import { isHardRoad } from '../facts/minutes.ts';
import { marginInWords, placeInWords } from '../facts/occasion.ts';
import { NOTABLE_RUN } from '../facts/rivalry.ts';
import type { Subject } from '../facts/subject.ts';
import { isContested } from '../match.ts';
import type { ContestedMatch } from '../model.ts';
import { spanOf } from '../players/span.ts';
import { claim, pieceOf, tallyOf, type Angle, type Brief } from './brief.ts';
import type { Piece } from './story.ts';

/** Worth a sentence about a player of whom the angle's own kinds say nothing. */
const BACKGROUND = ['streak', 'titles', 'career-high', 'best-win', 'best-run', 'climb', 'form'];
/** Once in a paragraph is enough. */
const PHRASES = [
  'past year',
  'most recently',
  'on the way',
  'In the group stage',
  'this event',
  spanOf([]),
];

/** Less is a commonplace, as are small titles at a big event. */
const LEAST_WEIGHT = 25;
/** Seven in ten, either way. */
const TELLING_FORM = 0.4;
const FEWEST_IN_FORM = 3;

const kindOf = ({ key }: Fact): string =>
  key.includes(':') ? key.slice(0, key.indexOf(':')) : key;

function repeats(fact: Fact, { text, evidence = [] }: Piece): boolean {
  const isSameMatch =
    fact.evidence.length === 1 && evidence.length <= 2 && evidence.includes(fact.evidence[0] ?? 0);
  return isSameMatch || PHRASES.some((each) => text.includes(each) && fact.text.includes(each));
}

/** Middling form says nothing, and a favourite's bad run would need explaining. */
function jars(fact: Fact, { why }: Brief): boolean {
  const { wins = 0, played = 0, losses } = fact.figures;
  const isMiddling = played < FEWEST_IN_FORM || Math.abs(2 * wins - played) < TELLING_FORM * played;
  if (kindOf(fact) === 'form' && isMiddling) return true;
  return fact.subjectId === why?.favouriteId && (losses !== undefined || 2 * wins < played);
}

/** Whom a fact tells for, if either. */
function favoured(fact: Fact, brief: Brief): Subject | undefined {
  const { archive, players } = brief;
  const [own, other] = fact.subjectId === players[1].id ? [players[1], players[0]] : players;
  const { wins, played = 0, losses, run = 0, more } = fact.figures;
  const last = archive.matches.get(fact.evidence.at(-1) ?? 0);
  const lastWinner = last && (own.won(last) ? own : other);
  switch (kindOf(fact)) {
    case 'route':
    case 'streak-ended':
      return undefined;
    case 'minutes':
      return more ? other : undefined;
    case 'last-meeting':
      return lastWinner;
    case 'head-to-head': {
      const [won, lost] = tallyOf(brief, own);
      const leader = won === lost ? undefined : won > lost ? own : other;
      // Where the one behind has won the last few, the sentence makes its own turn.
      return run >= NOTABLE_RUN && lastWinner !== leader ? undefined : leader;
    }
    case 'higher-seeds':
      return wins ? own : other;
    default:
      return losses || 2 * (wins ?? played) < played ? other : own;
  }
}

function isTurn(fact: Fact, brief: Brief, { favours }: Angle): boolean {
  return favours !== undefined && (favoured(fact, brief) ?? favours) !== favours;
}

/**
 * The few facts that serve an angle: one about the pair and one about each player, at most. One may
 * tell against it, and comes last. A wide gap in time on court is never left out.
 */
export function supportFor(brief: Brief, angle: Angle): Fact[] {
  const { lead, covers = [], support } = angle;
  const kinds = lead.length > 1 ? support : [...support, ...BACKGROUND];
  const chosen = brief.facts.filter((fact) => isHardRoad(fact) && !covers.includes(fact.key));
  const turns = (fact: Fact): boolean => isTurn(fact, brief, angle);
  const serving = kinds.flatMap((kind) => brief.facts.filter((each) => kindOf(each) === kind));
  for (const fact of [...brief.facts.filter(tellsLastFinal), ...serving]) {
    if (fact.weight < LEAST_WEIGHT || covers.includes(fact.key) || jars(fact, brief)) continue;
    if (turns(fact) && chosen.some(turns)) continue;
    // Two routes make a contrast; any other kind twice makes a list.
    const isLike = (other: Fact): boolean =>
      other.subjectId === fact.subjectId ||
      (kindOf(other) === kindOf(fact) && kindOf(fact) !== 'route');
    if (!chosen.some(isLike) && ![...lead, ...chosen].some((told) => repeats(fact, told)))
      chosen.push(fact);
  }

  // The pair's fact follows a lead about the pair, and otherwise leads into the forecast.
  const isAboutPair = covers.some((key) => !key.includes(':')) || support[0] === 'last-meeting';
  const order = ({ subjectId }: Fact): number => {
    const player = brief.players.find(({ id }) => id === subjectId);
    if (player) return lead[0]?.text.indexOf(player.name) ?? 0;
    return isAboutPair ? -Infinity : Infinity;
  };
  return chosen.sort((a, b) => Number(turns(a)) - Number(turns(b)) || order(a) - order(b));
}

function onlyWin({ route, won }: Subject): ContestedMatch | null {
  const [only, second] = route.matches;
  return only && !second && isContested(only) && won(only) ? only : null;
}

/** Two wins in one round read better as one sentence. */
function bothWins({ archive, match, players, oneOf }: Brief, first: Fact): Piece | null {
  const [one, two] = first.subjectId === players[0].id ? players : [players[1], players[0]];
  const [ofOne, ofTwo] = [onlyWin(one), onlyWin(two)];
  if (!ofOne || ofOne.round !== ofTwo?.round) return null;
  const place = placeInWords(archive, ofOne, match).replace(/ here$/, '');
  const winOne = `${one.name} beat ${one.opponentIn(ofOne)}${marginInWords(archive, ofOne)}`;
  const beatenByTwo = `${two.opponentIn(ofTwo)}${marginInWords(archive, ofTwo)}`;
  const text = oneOf(
    `${winOne} ${place}, while ${two.name} got past ${beatenByTwo}.`,
    `${place}, ${winOne} and ${two.name} saw off ${beatenByTwo}.`,
  );
  return claim('routes', text, [ofOne, ofTwo]);
}

function asTurn({ players }: Brief, piece: Piece): Piece {
  const { text } = piece;
  const opensWithName = players.some(({ name }) => text.startsWith(name));
  return {
    ...piece,
    text: `But ${opensWithName ? text : text.charAt(0).toLowerCase() + text.slice(1)}`,
  };
}

/** The sentences, and whose case the paragraph ends by making. */
export function supportInWords(
  brief: Brief,
  angle: Angle,
  facts: Fact[],
): { pieces: Piece[]; favours: Subject | undefined } {
  const [first, second] = facts.filter((fact) => kindOf(fact) === 'route');
  const joined = first && second && bothWins(brief, first);
  const turn = facts.find((fact) => isTurn(fact, brief, angle));
  const pieces = facts.flatMap((fact) => {
    if (fact === turn) return asTurn(brief, pieceOf(fact));
    if (!joined || kindOf(fact) !== 'route') return pieceOf(fact);
    return fact === first ? joined : [];
  });
  return { pieces, favours: turn ? favoured(turn, brief) : angle.favours };
}
