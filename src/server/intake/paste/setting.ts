import type { DrawName } from '../../../squash/model.ts';
import { takeDay, type Span } from '../../../squash/time/read-day.ts';
import { takeTime } from '../../../squash/time/read-time.ts';
import { readRound } from '../../../squash/rules/rounds.ts';

/** What a heading or a line says of when and where. Null takes back what an earlier heading said. */
export interface Setting {
  draw?: DrawName | null;
  /** As written: which round "Last 16" is depends on the draw. */
  round?: string | null;
  day?: string | null;
  time?: string;
  court?: string | null;
}

const COURT =
  /(?:\bon )?\b((?:glass|cent(?:re|er)|show|side|main|outdoor|traditional) ?court(?: \d{1,2}(?![\d/:.-]))?|court (?:\d{1,2}|[a-uw-z]|one|two|three|four|five|six)(?![\p{L}\d/.]))/iu;
const DRAW = /(?<!\p{L})(?:(women|ladies)|men)(?:['’]?s|['’])?(?!\p{L})/giu;
const FILLER =
  /\b(?:results?|order of play|schedule|fixtures|line-?up|main draw|draw|singles|matches|(?:day|match) (?:\d+|one|two|three|four|five|six|seven)|(?:group|pool) [a-d]|(?:top|bottom|upper|lower) half|best of \w+|followed by)\b/gi;
/** A round that opens a match's line, perhaps with the match's number: "QF2", "Round 1". */
const LEADING_ROUND =
  /^\s*(?:((?:quarter|semi)[ -]?finals?|[qs]f|final)(?: ?[1-4])?|(r(?:ound |d ?)?\d{1,3}))(?=[\s:]|$)(?! ?(?:round|qual|prelim|of qual|day\b))/i;
/** A draw and a round in one: "WSF:", "MQF2", "WR1". */
const DRAW_AND_ROUND = /^\s*([MW])(?:-?([QS]F\d?|R\d{1,2})(?=[\s:]|$)|(F)(?=[:\t]|$))/;
const RELATIVE_DAY = /\b(?:today|tomorrow|tonight|yesterday)(?:['’]s)?\b/gi;
const PART = /((?:[\t,:;()]| - )+)/;
const WIDEST_FORMAT = '128';

/** Lifts the draw, round, day, time and court out of a line, leaving a tab for each. */
export function takeSetting(
  line: string,
  span: Span,
): { rest: string; setting: Setting; warnings: string[] } {
  const { rest: undated, ...day } = takeDay(line, span);
  const { rest: untimed, zone, ...time } = takeTime(undated);
  const setting: Setting = { ...day, ...time };
  const parts = untimed
    .replace(DRAW_AND_ROUND, (_, draw: string, round?: string, final?: string) => {
      setting.draw = draw === 'W' ? 'women' : 'men';
      return `${final ? 'Final' : round}\t`;
    })
    .replace(RELATIVE_DAY, () => {
      // Nothing says when the text was written.
      setting.day ??= null;
      return '\t';
    })
    .replace(COURT, (_, court: string) => {
      setting.court = court;
      return '\t';
    })
    .replace(DRAW, (_, women?: string) => {
      const draw = women ? 'women' : 'men';
      setting.draw = setting.draw === undefined || setting.draw === draw ? draw : null;
      return '\t';
    })
    .replace(FILLER, '\t')
    .replace(LEADING_ROUND, '$1$2\t')
    .split(PART);

  // "3/4" alone is a seed, and "F." an initial.
  const roundAt = parts.findIndex(
    (part) =>
      /^[^[]*[a-z][^[]*$/i.test(part) && part.trim() !== 'F.' && readRound(part, WIDEST_FORMAT),
  );
  if (roundAt >= 0) setting.round = parts.splice(roundAt, 1, '\t').join('').trim();
  const warnings = zone ? [`The time is in ${zone}, and was read as the venue's. Check it.`] : [];
  return { rest: parts.join(''), setting, warnings };
}
