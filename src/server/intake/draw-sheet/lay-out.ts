import type { ImportProblem } from '../../../api/records/import.ts';
import { FORMAT_CODES, placeCount } from '../../../squash/rules/formats.ts';
import type { DrawName } from '../../../squash/model.ts';
import { counted } from '../../../squash/text/wording.ts';
import type { IncomingPlace } from '../rows/incoming.ts';
import { refusal } from '../rows/refusal.ts';
import type { SheetSide } from './sheet-line.ts';

/** A line of a sheet that holds places. */
export interface SheetLine {
  line: number;
  /** In quotation marks. */
  text: string;
  draw: DrawName | undefined;
  round: string | undefined;
  /** What the line starts with. */
  number: number | undefined;
  sides: SheetSide[];
}

const SIZES = [...new Set(FORMAT_CODES.map(placeCount))]
  .filter((size) => size > 0)
  .sort((a, b) => a - b);

/** So few over a bracket's size are more likely titles than players. */
const STRAY_LINES = 2;

function countInWords(entries: SheetLine[], places: IncomingPlace[]): string {
  const byes = places.filter((place) => place === 'bye').length;
  const size = SIZES.find((each) => each > places.length);
  const found = `From ${entries[0]?.text} to ${entries.at(-1)?.text} there ${places.length === 1 ? 'is' : 'are'} ${counted(places.length, 'place')}, but a bracket has ${SIZES.slice(0, -1).join(', ')} or ${SIZES.at(-1)}, counting its byes.`;
  const isJustOver = SIZES.some(
    (each) => places.length > each && places.length <= each + STRAY_LINES,
  );
  if (!size || isJustOver)
    return `${found} Take out any line that is no player's, or put a heading above each draw.`;
  return byes === 0
    ? `${found} If ${size - places.length} have a bye, write "bye" after each of their names; if not, add the missing lines.`
    : `${found} Add the ${size - places.length} missing, with "Qualifier" for a place that is still open.`;
}

/** A number ahead of a name is its place only if every line has one and they count up. */
function numberNotes(entries: SheetLine[]): ImportProblem[] {
  const odd = entries.find(({ number }, index) => {
    const before = entries[index - 1];
    if (!before || number === undefined || before.number === undefined)
      return before && number !== before.number;
    return ![1, before.number + 1, before.number + before.sides.length].includes(number);
  });
  const message =
    'The numbers that start the lines do not count up here. They were not read, and the lines were taken from top to bottom. Put a seed in brackets, as in [3].';
  return odd ? [{ line: odd.line, message }] : [];
}

/** The places from top to bottom. Lines that make no bracket are refused, with the reason. */
export function layOut(entries: SheetLine[], notes: ImportProblem[]): IncomingPlace[] {
  const refuse = (line: number, message: string): never => {
    throw refusal([{ line, message }], notes);
  };
  notes.push(...numberNotes(entries));
  // Beside "Bea Two/Cat Three", a name alone is already through to the second round.
  const isSecondRound = entries.some(({ sides }) => sides.some(({ length }) => length > 1));
  const sides: SheetSide[] = [];
  for (const [index, entry] of entries.entries()) {
    const [one, two] = entry.sides;
    if (
      isSecondRound &&
      one?.length === 1 &&
      two?.length === 1 &&
      [...one, ...two].includes('bye')
    ) {
      sides.push([...one, ...two]);
      continue;
    }
    const alone = entries[index - 1];
    if (two && alone && sides.length % 2 === 1) {
      refuse(
        alone.line,
        `${alone.text} has no opponent. Add one, write "bye" after the name, or take the line out.`,
      );
    }
    sides.push(...entry.sides);
  }
  const places = sides.flatMap((side, index): IncomingPlace[] => {
    if (!isSecondRound || side.length > 1) return side;
    return index % 2 === 0 ? [...side, 'bye'] : ['bye', ...side];
  });
  if (!SIZES.includes(places.length)) refuse(entries[0]?.line ?? 1, countInWords(entries, places));
  return places;
}
