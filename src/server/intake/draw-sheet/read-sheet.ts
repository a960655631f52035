import type { ImportProblem } from '../../../api/records/import.ts';
import type { DrawName } from '../../../squash/model.ts';
import type { Span } from '../../../squash/time/read-day.ts';
import { readRound } from '../../../squash/rules/rounds.ts';
import { linesOf, quoted, type TextLine } from '../paste/lines.ts';
import { askAboutUnread } from '../paste/no-match.ts';
import { takeSetting } from '../paste/setting.ts';
import { isVerb, tokensOf } from '../paste/tokens.ts';
import { Questions } from '../plan/questions.ts';
import type { IncomingDraw } from '../rows/incoming.ts';
import { byLine, refusal } from '../rows/refusal.ts';
import { layOut, type SheetLine } from './lay-out.ts';
import { readSheetLine } from './sheet-line.ts';

export interface Sheet {
  draws: Omit<IncomingDraw, 'tournament'>[];
  /** What was left unread. */
  notes: ImportProblem[];
}

/** "3 Ann One", but not "3/4 Ann One" or "3:30". */
const PLACE_NUMBER = /^#?\d{1,3}(?:[.):]?\s+(?![/-] ?\d)|[.),;](?=\D)|[.)]?$)/;
const QUALIFYING = /\b(?:qualifying|qualification|preliminary|plate)\b/i;
const MAIN_DRAW = /\bmain (?:draw|event)\b/i;
const SECTION = /^(?:section|quarter|half) (?:\d+|[a-h])\b/i;
const COLUMN_HEADS = /^(?:(?:place|pos|position|no|seed|players?|name|country|nation)\b\W*)+$/i;
const SIGNS_OF_A_PLACE = ['seed', 'country', 'bye', 'versus'];

function placeNumberOf({ text }: TextLine): number | undefined {
  const written = PLACE_NUMBER.exec(text)?.[0];
  return written ? Number(written.replace(/\D/g, '')) : undefined;
}

/** Of a text with several rounds, one like "Ann One v Bea Two/Cat Three" holds the most; else the first does. */
function fullestRound(entries: SheetLine[], notes: ImportProblem[]): SheetLine[] {
  const rounds = [...Map.groupBy(entries, ({ round }) => round).values()];
  const headed = rounds.length > 1 ? rounds.filter(([first]) => first?.round) : rounds;
  const chosen =
    headed.find((round) => round.some(({ sides }) => sides.some(({ length }) => length > 1))) ??
    headed[0] ??
    [];
  for (const [first] of rounds.filter((round) => round !== chosen)) {
    if (!first) continue;
    const what = first.round ? `under "${first.round}"` : 'above the first round';
    notes.push({
      line: first.line,
      message: `The lines ${what} were left out, as one round gives the whole draw.`,
    });
  }
  return chosen;
}

/** Reads one draw, or the men's and the women's under their headings. `fallback` is for lines under neither. */
export function readSheet(
  text: string,
  span: Span,
  fallback?: DrawName,
  questions = new Questions(),
): Sheet {
  const notes: ImportProblem[] = [];
  const entries: SheetLine[] = [];
  let draw = fallback;
  let round: string | undefined;
  let isQualifying = false;

  for (const each of linesOf(text)) {
    const { line } = each;
    const plain = each.plain.replace(PLACE_NUMBER, '');
    const { rest, setting } = takeSetting(plain, span);
    const tokens = tokensOf(rest);
    const note = (message: string): number => notes.push({ line, message });

    if (setting.draw && setting.draw !== draw) [draw, round] = [setting.draw, undefined];
    if (setting.draw || MAIN_DRAW.test(plain)) isQualifying = false;
    if (setting.round) round = readRound(setting.round, '128') ?? setting.round;
    if (QUALIFYING.test(plain) && !tokens.some(isVerb)) {
      isQualifying = true;
      note(`${quoted(each.text)} is not the main draw, so the lines under it were left out.`);
    }
    const isHeading = setting.draw !== undefined || setting.round || MAIN_DRAW.test(plain);
    const isBlank = tokens.every(({ kind }) => kind === 'gap') && rest !== plain;
    if (isQualifying || isBlank || SECTION.test(plain) || COLUMN_HEADS.test(plain)) continue;

    const read = readSheetLine(tokens, line);
    if (isHeading && read?.sides.length !== 2) continue;
    if (!read) {
      note(`${quoted(each.text)} is no player, pair or bye, so it was left out.`);
      const mayBePlace = tokens.some(({ kind }) => SIGNS_OF_A_PLACE.includes(kind));
      if (mayBePlace || placeNumberOf(each) !== undefined)
        askAboutUnread(questions, each, 'Expected a name, a pair or "bye".');
      continue;
    }
    if (read.unread.length > 0)
      note(`The line was read without ${read.unread.map(quoted).join(', ')}.`);
    const number = placeNumberOf(each);
    entries.push({ line, text: quoted(each.text), draw, round, number, sides: read.sides });
  }

  if (entries.length === 0) {
    const message = 'No draw was found. Give a name or a pair on each line, from top to bottom.';
    throw refusal([{ line: 1, message }], notes);
  }
  const draws = [...Map.groupBy(entries, (entry) => entry.draw)].map(([name, own]) => {
    const chosen = fullestRound(own, notes);
    return { line: chosen[0]?.line ?? 1, draw: name, places: layOut(chosen, notes) };
  });
  return { draws, notes: notes.sort(byLine) };
}
