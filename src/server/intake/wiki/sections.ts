import { readRound } from '../../../squash/rules/rounds.ts';
import { refusal } from '../rows/refusal.ts';
import { isFilled, MAX_PLACES, type Bracket, type FilledSlot } from './bracket.ts';

/* A large draw is printed as halves or sections, with its last rounds again under "Finals". */

export interface JoinedDraw {
  sections: Bracket[];
  finals: Bracket | undefined;
  places: (FilledSlot | 'bye' | null)[];
}

export const sizeOf = ({ rounds }: Bracket): number => rounds[0]?.length ?? 0;

const isPowerOfTwo = (count: number): boolean => Number.isInteger(Math.log2(count));

const endsInFinal = ({ lastLabel, headings }: Bracket): boolean =>
  readRound(lastLabel || (headings.at(-1) ?? '')) === 'Final';

/** In a language whose labels are unknown, it is the one bracket too many, unlike the others. */
function finalsAmong(brackets: Bracket[]): Bracket | undefined {
  if (brackets.length === 1) return undefined;
  const isUnlikeOthers = (one: Bracket): boolean =>
    brackets.every((other) => other === one || sizeOf(other) !== sizeOf(one));
  const isOneOver = brackets.length > 2 && isPowerOfTwo(brackets.length - 1);
  return brackets.find(endsInFinal) ?? (isOneOver ? brackets.find(isUnlikeOthers) : undefined);
}

/** A player who first appears in a later round has byes up to it. */
function placesUnder(bracket: Bracket, depth: number, index: number): JoinedDraw['places'] {
  const slot = bracket.rounds[depth]?.[index];
  if (depth === 0) return [isFilled(slot) ? slot : slot?.player === 'bye' ? 'bye' : null];
  const below = [0, 1].flatMap((side) => placesUnder(bracket, depth - 1, 2 * index + side));
  const isUnplayed = below.every((place) => place === null || place === 'bye');
  const isLeftOut =
    depth === 1 && !bracket.rounds[0]?.slice(2 * index, 2 * index + 2).some(Boolean);
  if (!isUnplayed || !(isFilled(slot) || isLeftOut)) return below;
  const places = [isFilled(slot) ? slot : null, ...below.slice(1).map(() => 'bye' as const)];
  return index % 2 === 0 ? places : places.reverse();
}

function placesOf(bracket: Bracket): JoinedDraw['places'] {
  const depth = bracket.rounds.length - 1;
  return (bracket.rounds[depth] ?? []).flatMap((_, index) => placesUnder(bracket, depth, index));
}

export function joinSections(brackets: Bracket[]): JoinedDraw {
  const finals = finalsAmong(brackets);
  const sections = brackets.filter((bracket) => bracket !== finals);
  const refuse = (message: string): never => {
    throw refusal([{ line: brackets[0]?.line ?? 1, message }]);
  };
  if (finals && sections.some(endsInFinal))
    refuse(
      'More than one bracket ends in a final. Put "==Men==" or "==Women==" above each draw, or import them one at a time.',
    );
  const places = sections.flatMap(placesOf);
  const isHalfMissing = finals && sections.length === 1 && sections[0]?.rounds.at(-1)?.length === 2;
  if (
    !isPowerOfTwo(sections.length) ||
    new Set(sections.map(sizeOf)).size > 1 ||
    (finals && sizeOf(finals) > places.length) ||
    isHalfMissing
  )
    refuse(
      `The ${brackets.length} brackets from here on don't join into one draw. Check that no section is missing.`,
    );
  if (places.length > MAX_PLACES) refuse(`A draw may have at most ${MAX_PLACES} places.`);
  return { sections, finals, places };
}
