import { nameWords } from '../../../squash/players/names.ts';
import { dateInFigures, type Span } from '../../../squash/time/read-day.ts';
import type { ReadOptions } from '../plan/plan.ts';
import { Questions } from '../plan/questions.ts';
import type { IncomingMatch, SkippedLine } from '../rows/incoming.ts';
import { settleOrder } from '../table/date-order.ts';
import { bracketRefusal, startOfBracket } from './bracket.ts';
import { Headings } from './headings.ts';
import { oneMatchALine } from './layout.ts';
import { linesOf, MAX_LINE_LENGTH, type TextLine } from './lines.ts';
import { readMatchLine, type MatchLine } from './match-line.ts';
import { askAboutUnread, hasPoints, isProse, isTeamTie, looksLikeMatch } from './no-match.ts';
import { takeSetting, type Setting } from './setting.ts';
import { isVerb, textsOf, tokensOf } from './tokens.ts';
import { mayBeUnderWay } from './under-way.ts';

const NOT_YET_KNOWN = /\b(?:winners?|losers?|runner-up|qualifier|tb[acd])\b/i;
const EXPECTED = 'Expected two names and a score, as in "Ann One bt Bea Two 11-4, 11-6, 11-8".';

/** "Ann 3-0 Bea" above the full result of Ann One and Bea Two. */
function isHeadlineOf(short: IncomingMatch, full: IncomingMatch): boolean {
  const names = full.entrants.map(({ name }) => nameWords(name));
  const isPartOfName = ({ name }: { name: string }): boolean => {
    const [word = '', second] = nameWords(name);
    return !second && names.some((words) => words.length > 1 && words.includes(word));
  };
  const hasGames = ({ result }: IncomingMatch): boolean => Boolean(result?.score?.includes(','));
  return (
    Boolean(short.result) &&
    !hasGames(short) &&
    hasGames(full) &&
    short.entrants.every(isPartOfName)
  );
}

/** Walks the lines, carrying what each heading says to the matches under it. */
class TextReader {
  readonly matches: IncomingMatch[] = [];
  readonly skipped: SkippedLine[] = [];
  /** The skipped lines that may be matches. */
  readonly unread: (TextLine & { reason: string })[] = [];
  readonly #span: Span;
  readonly #headings: Headings;
  /** A court's heading counts as skipped until a fixture uses it. */
  #unusedCourt: SkippedLine | undefined;
  /** The match on the line before, if that line was one. */
  #above: IncomingMatch | undefined;
  /** The line before, if it held only a piece of a match. */
  #fragment: number | undefined;

  constructor(span: Span, chosenDay?: string) {
    this.#span = span;
    this.#headings = new Headings(span, chosenDay);
  }

  read(source: TextLine): void {
    const { line, text, plain } = source;
    const [above, fragment] = [this.#above, this.#fragment];
    this.#above = this.#fragment = undefined;
    const skip = (reason: string, matters = false): void => {
      this.skipped.push({ line, text, reason, matters });
    };
    const lose = (reason: string): void => {
      skip(reason, true);
      this.unread.push({ ...source, reason });
    };
    if (source.isTooLong) {
      const reason = `It is longer than ${MAX_LINE_LENGTH} characters. Put each match on its own line.`;
      return isProse(tokensOf(text)) ? skip(reason, true) : lose(reason);
    }
    const { rest, setting, warnings } = takeSetting(plain, this.#span);
    const tokens = tokensOf(rest);
    const isBye = textsOf(tokens, 'bye').length > 0;
    const isPending = NOT_YET_KNOWN.test(rest);
    const isTie = isTeamTie(tokens);
    const isNoMatch = isBye || isPending || isTie;
    const match = isNoMatch ? undefined : readMatchLine(tokens, 'time' in setting);
    if (fragment) warnings.push(`Line ${fragment} may be the start of this match.`);
    if (match?.outcome && mayBeUnderWay(match.outcome, tokens, plain))
      match.outcome.mayBeUnderWay = true;
    if (match) return this.#add(source, match, setting, warnings);

    if (isBye || isTie || looksLikeMatch(tokens, setting, above !== undefined)) {
      if (!isNoMatch && isProse(tokens)) return skip('It speaks of a match, and gives none.', true);
      this.#headings.carry(setting);
      if (isTie) return skip('It is a tie between two teams, and no match of its own.', true);
      if (isBye && !hasPoints(tokens)) return skip('A bye is no match.');
      if (isPending && !hasPoints(tokens)) return skip('A player is not known yet.', true);
      if (!tokens.some(isVerb)) {
        above?.warnings?.push(`Line ${line} may be the rest of this match.`);
        this.#fragment = line;
      }
      this.#headings.loseRoundIn(rest);
      return lose(EXPECTED);
    }

    const words = textsOf(tokens, 'word');
    const isLonePair = words.length === 0 && !setting.round && textsOf(tokens, 'game').length > 0;
    if (isLonePair && above?.result)
      above.warnings?.push(`Line ${line} may be the rest of this match.`);
    if (setting.time && words.length === 0 && above && !above.result && !above.time)
      above.warnings?.push(
        `Line ${line} may be the time of this match. It was read as that of the next.`,
      );
    const unused = this.#headings.read({ ...source, setting, rest, words });
    if (!unused) return;
    if (!setting.court || unused.matters) return skip(unused.reason, unused.matters);
    skip('It names a court, and no fixture follows.');
    this.#unusedCourt = this.skipped.at(-1);
  }

  #add(
    { line, part, text }: TextLine,
    match: MatchLine,
    own: Setting,
    ownWarnings: string[],
  ): void {
    if (!match.hasVerb && !own.round && this.#headings.areColumns) throw bracketRefusal(line);
    const { setting, warnings } = this.#headings.settle(own, match.outcome !== undefined);
    const added: IncomingMatch = {
      line,
      ...(part && { part }),
      text,
      tournament: {},
      draw: setting.draw ?? undefined,
      round: setting.round ?? undefined,
      day: setting.day ?? undefined,
      time: setting.time,
      court: setting.court ?? undefined,
      entrants: match.entrants,
      result: match.outcome,
      schedule: match.schedule,
      warnings: [...match.warnings, ...ownWarnings, ...warnings],
    };
    const last = this.matches.at(-1);
    if (last && isHeadlineOf(last, added)) {
      this.matches.pop();
      const reason = `It is a headline for line ${line}.`;
      this.skipped.push({ line: last.line, text: last.text ?? '', reason, matters: false });
    }
    this.matches.push(added);
    this.#above = added;
    if (match.outcome || !setting.court || !this.#unusedCourt) return;
    this.skipped.splice(this.skipped.indexOf(this.#unusedCourt), 1);
    this.#unusedCourt = undefined;
  }
}

/** Whether any of the text gives a match, read or not. That does not depend on a tournament's dates. */
export function holdsMatch(text: string): boolean {
  const span = { start_date: null, end_date: '2000-01-01' };
  const lines = linesOf(text);
  const isMatch = ({ plain }: TextLine): boolean => {
    const { rest, setting } = takeSetting(plain, span);
    const tokens = tokensOf(rest);
    if (tokens.some(isVerb) && hasPoints(tokens)) return true;
    return readMatchLine(tokens, 'time' in setting) !== undefined;
  };
  return oneMatchALine(lines, span).some(isMatch) || startOfBracket(lines, span) !== undefined;
}

/** Everything that can be learnt from pasted text without looking at the archive. */
export function readText(
  text: string,
  span: Span,
  { date, date_order, questions = new Questions() }: Partial<ReadOptions> = {},
): { matches: IncomingMatch[]; skipped: SkippedLine[] } {
  const lines = linesOf(text);
  const bracket = startOfBracket(lines, span);
  if (bracket) throw bracketRefusal(bracket);
  const whole = oneMatchALine(lines, span);
  const readWith = (dates: Span): TextReader => {
    const reader = new TextReader(dates, date);
    for (const line of whole) reader.read(line);
    return reader;
  };
  let reader = readWith(span);
  // Only a first reading shows which dates are those of matches.
  const unused = new Set(reader.skipped.map(({ line }) => line));
  const dates = whole.flatMap(({ line, plain }) => {
    const found = !unused.has(line) && dateInFigures(plain);
    return found ? { ...found, line, spans: () => [span] } : [];
  });
  if (dates.length > 0)
    reader = readWith({ ...span, order: settleOrder(dates, { date_order, questions }) });
  for (const line of reader.unread) askAboutUnread(questions, line, line.reason);
  return reader;
}
