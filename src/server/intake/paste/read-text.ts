import { nameWords } from '../../../squash/players/names.ts';
import type { Span } from '../../../squash/time/read-day.ts';
import { Questions } from '../plan/questions.ts';
import type { IncomingMatch, SkippedLine } from '../rows/incoming.ts';
import { Headings } from './headings.ts';
import { oneMatchALine } from './layout.ts';
import { linesOf, MAX_LINE_LENGTH, type TextLine } from './lines.ts';
import { readMatchLine, type MatchLine } from './match-line.ts';
import { takeSetting, type Setting } from './setting.ts';
import { isVerb, textsOf, tokensOf, type Token } from './tokens.ts';

const NOT_YET_KNOWN = /\b(?:winners?|losers?|runner-up|qualifier|tb[acd])\b/i;
const SIGNS_OF_A_MATCH: Token['kind'][] = [
  'seed',
  'country',
  'walkover',
  'retired',
  'disqualified',
  'postponed',
  'cancelled',
];

/** "Cairo (EGY)" or "(2)" beside a round or a date is part of a heading. */
function looksLikeMatch(tokens: Token[], { round, day, draw }: Setting): boolean {
  if (tokens.some(isVerb)) return true;
  const count = (kind: Token['kind']): number => textsOf(tokens, kind).length;
  const signs = SIGNS_OF_A_MATCH.reduce((sum, kind) => sum + count(kind), 0);
  if (!(round ?? day ?? draw)) return signs > 0 || count('game') > 1;
  return count('word') > 0 && (signs > 1 || count('game') > 1);
}

/** "Ann 3-0 Bea" above the full result of Ann One and Bea Two. */
function isHeadlineOf(short: IncomingMatch, full: IncomingMatch): boolean {
  const names = full.entrants.map(({ name }) => nameWords(name));
  const isPartOfName = ({ name }: { name: string }): boolean => {
    const [word = '', second] = nameWords(name);
    return !second && names.some((words) => words.length > 1 && words.includes(word));
  };
  const hasPoints = ({ result }: IncomingMatch): boolean => Boolean(result?.score?.includes(','));
  return (
    Boolean(short.result) &&
    !hasPoints(short) &&
    hasPoints(full) &&
    short.entrants.every(isPartOfName)
  );
}

/** Walks the lines, carrying what each heading says to the matches under it. */
class TextReader {
  readonly matches: IncomingMatch[] = [];
  readonly skipped: SkippedLine[] = [];
  readonly #span: Span;
  readonly #headings: Headings;
  /** A court's heading counts as skipped until a fixture uses it. */
  #unusedCourt: SkippedLine | undefined;
  /** The match on the line before, if that line was one. */
  #above: IncomingMatch | undefined;
  /** The line before, if it held only a piece of a match. */
  #fragment: number | undefined;

  constructor(span: Span) {
    this.#span = span;
    this.#headings = new Headings(span);
  }

  read(source: TextLine): void {
    const { line, text, plain } = source;
    const [above, fragment] = [this.#above, this.#fragment];
    this.#above = this.#fragment = undefined;
    const skip = (reason: string, matters = false): void => {
      this.skipped.push({ line, text, reason, matters });
    };
    if (source.isTooLong) {
      return skip(
        `It is longer than ${MAX_LINE_LENGTH} characters. Put each match on its own line.`,
        true,
      );
    }
    const { rest, setting, warnings } = takeSetting(plain, this.#span);
    const tokens = tokensOf(rest);
    const isBye = textsOf(tokens, 'bye').length > 0;
    const isPending = NOT_YET_KNOWN.test(rest);
    const match = isBye || isPending ? undefined : readMatchLine(tokens, 'time' in setting);
    if (fragment) warnings.push(`Line ${fragment} may be the start of this match.`);
    if (match) return this.#add(source, match, setting, warnings);

    if (isBye || looksLikeMatch(tokens, setting)) {
      this.#headings.carry(setting);
      if (isBye) return skip('A bye is no match.');
      if (isPending) return skip('A player is not known yet.', true);
      if (!tokens.some(isVerb)) {
        above?.warnings?.push(`Line ${line} may be the rest of this match.`);
        this.#fragment = line;
      }
      return skip(
        'Expected two names and a score, as in "Ann One bt Bea Two 11-4, 11-6, 11-8".',
        true,
      );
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

/** Everything that can be learnt from pasted text without looking at the archive. */
export function readText(
  text: string,
  span: Span,
  _questions = new Questions(),
): { matches: IncomingMatch[]; skipped: SkippedLine[] } {
  const reader = new TextReader(span);
  for (const line of oneMatchALine(linesOf(text), span)) reader.read(line);
  return reader;
}
