import type { Fact } from '../facts/index.ts';
import { marginInWords, placeInWords } from '../facts/occasion.ts';
import type { Subject } from '../facts/subject.ts';
import { isContested } from '../match.ts';
import type { ContestedMatch } from '../model.ts';
import { spanOf } from '../players/span.ts';
import { claim, pieceOf, type Angle, type Brief } from './brief.ts';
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

/** Seven in ten, either way. */
const TELLING_FORM = 0.4;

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
  if (kindOf(fact) === 'form' && Math.abs(2 * wins - played) < TELLING_FORM * played) return true;
  return fact.subjectId === why?.favouriteId && (losses !== undefined || 2 * wins < played);
}

/** The few facts that serve an angle: one about the pair and one about each player, at most. */
export function supportFor(brief: Brief, { lead, covers = [], support }: Angle): Fact[] {
  const kinds = lead.length > 1 ? support : [...support, ...BACKGROUND];
  const chosen: Fact[] = [];
  for (const fact of kinds.flatMap((kind) => brief.facts.filter((each) => kindOf(each) === kind))) {
    if (fact.weight === 0 || covers.includes(fact.key) || jars(fact, brief)) continue;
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
  return chosen.sort((a, b) => order(a) - order(b));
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

export function supportInWords(brief: Brief, facts: Fact[]): Piece[] {
  const [first, second] = facts.filter((fact) => kindOf(fact) === 'route');
  const joined = first && second && bothWins(brief, first);
  return facts.flatMap((fact) => {
    if (!joined || kindOf(fact) !== 'route') return pieceOf(fact);
    return fact === first ? joined : [];
  });
}
