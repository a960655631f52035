import { dayInHeading, mentionsDay, type Span } from '../../../squash/time/read-day.ts';
import { readRound } from '../../../squash/rules/rounds.ts';
import { QUOTED_CHARACTERS, type TextLine } from './lines.ts';
import type { Setting } from './setting.ts';

const ROUND_WORD =
  /\b(?:rounds?|rd|finals?|\w*finale[ns]?|runde|rond[ae]|semis?|quarters|(?:semi|quarter)-?finals?|play-?offs?|(?:last|ro?) ?\d+|[qs]fs?|place|medal)\b/i;
/** A competition beside the main draw, whose rounds have the same names. */
const SIDE_EVENT =
  /\b(?:qualifying|qualification|qualifiers|preliminary|plate|consolation|doubles|boys|girls|[uo]-?\d\d|(?:under|over)[ -]\d\d|\d+th[ -]place)\b/i;
const MAIN_DRAW = /\bmain (?:draw|event)\b/i;
/** Read only in headings, as some are surnames too. */
const DRAW_WORDS = [
  { draw: 'men', word: /\b(?:gentlemen|males?|hommes|messieurs|herr?en|masculin[oa]?)\b/i },
  { draw: 'women', word: /\b(?:females?|femmes|dames|damen|femenin[oa]|f[eé]minin[oa]?)\b/i },
  { draw: null, word: /\bmixed\b/i },
] as const;
const FIXTURES_FOLLOW = /\b(?:order of play|schedule|fixtures|line-?ups?|coming up|up next)\b/i;
const TABLE_HEADER = /\t(?:score|player)/i;
const TITLE_WORD = /^(?:\P{Ll}|(?:and|of|the|for|on|at|from)$)/u;
const LONGEST_LABEL = 4;
/** Each mention of a round, where several share a line. */
const ROUND_NAME =
  /\b(?:(?:quarter|semi)[ -]?finals?|quarters|semis|finals?|[qs]f|(?:round of|last|round|r) ?(?:\d+|one|two|three|four)|(?:\d(?:st|nd|rd|th)|first|second|third|fourth) round)\b/gi;
/** Two rounds together may be a title and a heading. */
const FEWEST_COLUMNS = 3;
/** The lines that a column's head may take for its date: "16-17", "SEP". */
const LINES_BETWEEN_COLUMNS = 3;
const NOT_OF_PLAY =
  /\b(?:published|posted|updated|edited|written|by|photos?|copyright|tickets?|sale|entry|entries|deadline|born|since|until|from|next|ends?|starts?|begins?|met)\b/i;
/** What "4 - 10 March" or "4 March to 10 March" leaves when one date is lifted out. */
const REST_OF_A_RANGE = /\b\d\d?(?:st|nd|rd|th)? (?:-|to|&|and) \t|\t ?(?:-|to|&|and) ?\d\d?(?!\d)/;
const OF_PLAY = /\b(?:results?|matches|day|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b/i;
const SHORT_WEEKDAY = /^(?:mon|tues?|weds?|thu(?:rs?)?|fri|sat|sun)\.?$/i;

/** A line that is no match, with what `takeSetting` found in it and what it left. */
export interface Heading extends TextLine {
  setting: Setting;
  rest: string;
  words: string[];
}

export interface Unused {
  reason: string;
  matters: boolean;
}

const isSameRound = (a: string, b: string): boolean => readRound(a, '128') === readRound(b, '128');

function drawNamedIn(heading: string): Setting['draw'] {
  const [first, second] = DRAW_WORDS.filter(({ word }) => word.test(heading));
  return second ? null : first?.draw;
}

/** What the headings so far say of the next match. One that can't be read ends what it may have changed. */
export class Headings {
  readonly #span: Span;
  #now: Setting = {};
  /** Why the round or the day of the matches below should be checked. */
  #warnings: { round?: string | undefined; day?: string | undefined } = {};
  #sideEvent: { name: string; hasMatches: boolean } | undefined;
  #isDayOfRound = false;
  #lastMatch: 'result' | 'fixture' | undefined;
  #hasMatches = false;

  /** The rounds named one after another, with no match between them. */
  #run = { rounds: new Set<string>(), linesSince: 0 };
  readonly #chosenDay: string | undefined;

  constructor(span: Span, chosenDay: string | undefined) {
    this.#span = span;
    this.#chosenDay = chosenDay;
  }

  /** Whether the last rounds stood side by side, as the columns of a bracket or the links of a menu. */
  get areColumns(): boolean {
    return this.#run.rounds.size >= FEWEST_COLUMNS;
  }

  /** Takes in a line that is no match, and says why if it was of no use. */
  read(heading: Heading): Unused | undefined {
    const { setting, words, plain } = heading;
    const isTitle = words.every((word) => TITLE_WORD.test(word));
    const mayBeHeading =
      isTitle ||
      plain.split(/\s+/).length <= LONGEST_LABEL ||
      /:$|\bresults\b/i.test(plain) ||
      FIXTURES_FOLLOW.test(plain);
    const before = { ...this.#now };

    const isRoundLost = this.#readRound(heading, isTitle, mayBeHeading);
    const isDayLost = this.#readDay(heading, isTitle, before);
    const named = setting.draw === undefined ? drawNamedIn(plain) : setting.draw;
    if (named !== undefined && mayBeHeading) this.#now.draw = isTitle ? named : null;

    // A title may name another venue, whose courts are not those above.
    const mayBeVenue = words.length > 0 && mayBeHeading;
    const isNewDay = before.day && before.day !== this.#now.day;
    if (setting.court) this.#now.court = isTitle ? setting.court : null;
    else if (isNewDay || (mayBeVenue && this.#hasMatches)) this.#now.court = null;
    if (Object.keys(setting).length > 0 || mayBeVenue)
      this.#now.time = words.length > 0 ? undefined : setting.time;

    if (this.#isColumnHead(heading, isTitle)) {
      this.#now.round = this.#hasMatches ? plain.slice(0, QUOTED_CHARACTERS) : null;
      this.#now.day = null;
      return { reason: 'It is one of several rounds, side by side.', matters: false };
    }
    if (isDayLost) return { reason: 'It names no one real day.', matters: true };
    if (isRoundLost) return { reason: 'It names no round that is known.', matters: true };
    const { draw, round, day, time } = setting;
    if (day && day !== this.#now.day && day !== this.#chosenDay && isTitle)
      return { reason: 'Its date was not taken for a day of play.', matters: true };
    const isDayRead = day ?? this.#now.day !== before.day;
    if (isTitle && (draw !== undefined || round || isDayRead || (time && words.length === 0)))
      return undefined;
    return { reason: 'It is neither a match nor a heading.', matters: false };
  }

  /** A list often names the round or the draw only in its first line. */
  carry({ round, draw }: Setting): void {
    if (round) this.#changeRound(round, draw);
    if (draw !== undefined) this.#now.draw = draw;
  }

  /** A line that was not read may have opened with the round of the matches after it. */
  loseRoundIn(rest: string): void {
    const label = /^([^:]*):/.exec(rest)?.[1]?.trim();
    if (label && ROUND_WORD.test(label)) this.#now.round = label.slice(-QUOTED_CHARACTERS);
  }

  /** The setting of a match, given what its own line says. */
  settle(own: Setting, hasResult: boolean): { setting: Setting; warnings: string[] } {
    this.carry(own);
    const { court, time, round, ...rest } = this.#now;
    const setting: Setting = { ...rest, ...(!hasResult && { court, time }), ...own, round };
    // A heading's time is when play starts, which is the time of its first match only.
    this.#now.time = undefined;
    // A court named among results says nothing of the fixtures further down.
    if (hasResult) this.#now.court = null;
    this.#lastMatch = hasResult ? 'result' : 'fixture';
    this.#hasMatches = true;
    this.#run.linesSince = Infinity;
    if (own.round) this.#run.rounds.clear();
    if (this.#sideEvent) this.#sideEvent.hasMatches = true;

    const ownDay = own.day === null ? 'The line names no one real day. Check its day.' : undefined;
    const warnings = [this.#warnings.round, own.day === undefined ? this.#warnings.day : ownDay];
    return { setting, warnings: warnings.filter((warning) => warning !== undefined) };
  }

  #isColumnHead({ plain, setting }: Heading, isTitle: boolean): boolean {
    const run = this.#run;
    const named = isTitle ? (plain.match(ROUND_NAME) ?? [setting.round ?? '']) : [];
    const rounds = named.flatMap((name) => readRound(name, '128') ?? []);
    const follows = run.linesSince++ < LINES_BETWEEN_COLUMNS;
    if (rounds.length === 0) return follows && this.areColumns && setting.draw === undefined;
    if (!follows || rounds.some((round) => run.rounds.has(round))) run.rounds.clear();
    for (const round of rounds) run.rounds.add(round);
    run.linesSince = 0;
    return this.areColumns;
  }

  /** A byline or a notice has a date too. One in a mere title yields to the day that the owner chose. */
  #namesDayOfPlay({ plain, rest, words, setting: { round, court } }: Heading): boolean {
    if (REST_OF_A_RANGE.test(rest)) return false;
    if (words.every((word) => SHORT_WEEKDAY.test(word))) return true;
    if (NOT_OF_PLAY.test(words.join(' '))) return false;
    const isOfPlay = OF_PLAY.test(plain) || FIXTURES_FOLLOW.test(plain);
    return isOfPlay || Boolean(round ?? court) || !this.#chosenDay;
  }

  #changeRound(written: string, draw: Setting['draw']): void {
    const { round: before, draw: drawBefore } = this.#now;
    const side = this.#sideEvent;
    // Once a side event has had matches, "Round 2" may be its own or the main draw's.
    const round = !side
      ? written
      : side.hasMatches
        ? `${written}, under ${side.name}`
        : `${side.name} ${written}`;
    const isNextRound =
      before && !isSameRound(before, round) && (draw ?? drawBefore) === drawBefore;
    if (isNextRound && this.#isDayOfRound) {
      this.#endDay(`No day is given for "${written}". Check this match's day.`);
    }
    this.#now.round = round;
    this.#warnings.round = undefined;
  }

  /** True if the line may name a round, and none could be read. */
  #readRound(
    { line, plain, rest, setting }: Heading,
    isTitle: boolean,
    mayBeHeading: boolean,
  ): boolean {
    const side = SIDE_EVENT.exec(rest)?.[0];
    const leavesSideEvent =
      MAIN_DRAW.test(plain) && (this.#sideEvent ?? SIDE_EVENT.test(this.#now.round ?? ''));
    const namesOwnEvent = SIDE_EVENT.test(setting.round ?? '');
    if (leavesSideEvent || namesOwnEvent || setting.draw) this.#sideEvent = undefined;

    if (isTitle && setting.round) {
      if (side) this.#sideEvent = undefined;
      this.#changeRound(side ? `${side} ${setting.round}` : setting.round, setting.draw);
      return false;
    }
    const mentionsRound = setting.round ?? side ?? leavesSideEvent ?? false;
    if (!(mentionsRound || ROUND_WORD.test(rest)) || TABLE_HEADER.test(rest)) return false;
    if (!mayBeHeading) {
      if (this.#now.round ?? this.#hasMatches)
        this.#warnings.round = `Line ${line} speaks of a round. Check this match's round.`;
      return false;
    }
    if (side && !ROUND_WORD.test(rest)) this.#sideEvent = { name: side, hasMatches: false };
    // Left as written, it is asked about. A title above everything yields to the round given for the text.
    const isOpening = !this.#now.round && !this.#hasMatches;
    this.#now.round = isOpening
      ? null
      : plain.replace(/\t+/g, ' ').replace(/:$/, '').slice(0, QUOTED_CHARACTERS);
    this.#warnings.round = undefined;
    return !isOpening || side !== undefined;
  }

  /** True if the line may name a day, and none could be read. */
  #readDay(heading: Heading, isTitle: boolean, before: Setting): boolean {
    const { line, plain, rest, setting } = heading;
    const day = setting.day === undefined ? dayInHeading(rest, this.#span) : setting.day;
    if (day && ((isTitle && this.#namesDayOfPlay(heading)) || day === before.day)) {
      this.#now.day = day;
      this.#warnings.day = undefined;
      this.#isDayOfRound = Boolean(setting.round);
      this.#lastMatch = undefined;
      return false;
    }
    const followsResults = this.#lastMatch === 'result' && FIXTURES_FOLLOW.test(plain);
    const isUnread = day !== undefined || mentionsDay(plain);
    // "Day 2" under a date, with no match between them, is that date.
    const wasInForce = Boolean(before.day) && this.#lastMatch !== undefined;
    if (!(day === null && isTitle) && !((isUnread || followsResults) && wasInForce)) return false;
    this.#endDay(`Line ${line} may start another day. Check this match's day.`);
    return isTitle;
  }

  #endDay(warning: string): void {
    this.#now.day = null;
    this.#warnings.day = warning;
    this.#isDayOfRound = false;
  }
}
