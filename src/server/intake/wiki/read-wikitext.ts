import { badField } from '../../../api/errors.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import { formatOf } from '../../../squash/rules/formats.ts';
import type { DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { readRound, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import type { IncomingDraw, IncomingMatch, TournamentFacts } from '../rows/incoming.ts';
import { refusal } from '../rows/refusal.ts';
import { isBracket, isFilled, readBracket, type Bracket } from './bracket.ts';
import { tournamentIn } from './infobox.ts';
import { templatesIn } from './markup.ts';
import { entrantOf, matchesIn, merged, reportScoresOnce, type Meeting } from './matches.ts';
import { joinSections, sizeOf } from './sections.ts';

export interface WikitextOptions {
  /** Left out, it is the one that the article names. */
  tournament?: TournamentFacts | undefined;
  /** For brackets under no heading that says whose they are. */
  draw?: DrawName | undefined;
  /** The article's title and address. */
  credit?: { title: string; url: string } | undefined;
}

export interface WikiReading {
  tournament: TournamentFacts;
  draws: IncomingDraw[];
  /** Results, and pairings that are still to be played. Qualifying has rounds of its own. */
  matches: IncomingMatch[];
  notes: ImportProblem[];
}

const MAX_BRACKETS = 100;
const SMALLEST_FORMAT = 8;
const OPENING_LENGTH = 2_000;
const TABLE_HEADER = /^[^\n]*\b(winner|player_one)"?[,;\t]/i;
const WOMEN = /\b(women|ladies|girls|femminile|femenino|dames|damen|frauen)/i;
const MEN = /\b(men|mens|gentlemen|boys|maschile|masculino|messieurs|herren)\b/i;
const QUALIFYING = /qualif|clasificaci/i;
const OTHER_EVENT = /\b(doubles|doppio|plate|consolation|classification|\d*[4-9]th)\b/i;

export function isWikitext(text: string): boolean {
  // A table may quote a bracket in a write-up, but an article has no header before its markup.
  const opening = text.trimStart().slice(0, OPENING_LENGTH);
  if (/^(\{\{|<!--|==)/.test(opening)) return true;
  return /\|\s{0,20}RD\d-team\d+\s{0,40}=/i.test(text) && !TABLE_HEADER.test(opening);
}

function drawNamedIn(text: string): DrawName | undefined {
  if (WOMEN.test(text) === MEN.test(text)) return undefined;
  return WOMEN.test(text) ? 'women' : 'men';
}

function drawOf({ headings }: Bracket, { draw, credit }: WikitextOptions): DrawName {
  const found =
    headings.map(drawNamedIn).findLast(Boolean) ?? draw ?? drawNamedIn(credit?.title ?? '');
  if (found) return found;
  const question = 'Is this the men’s draw or the women’s? The article’s headings don’t say.';
  throw badField('draw', `${question} Choose the draw.`, `${question} Give draw: men or women.`);
}

/** A player who is linked anywhere has that name wherever the same words stand unlinked. */
function shareLinks(brackets: Bracket[]): void {
  const players = brackets
    .flatMap(({ rounds, thirdPlace }) => [...rounds.flat(), ...thirdPlace])
    .filter(isFilled)
    .map(({ player }) => player);
  for (const alike of Map.groupBy(players, ({ label }) => nameKey(label)).values()) {
    const fuller = alike.filter(({ isLinked, name, label }) => isLinked || name !== label);
    const [name, rival] = new Set(fuller.map((player) => player.name));
    if (name && !rival) for (const player of alike) player.name = name;
  }
}

const isQualifying = ({ headings, lastLabel }: Bracket): boolean =>
  QUALIFYING.test([...headings, lastLabel].join());

const isThirdPlace = (bracket: Bracket): boolean =>
  sizeOf(bracket) === 2 &&
  [bracket.lastLabel, ...bracket.headings].some((text) => readRound(text) === THIRD_PLACE);

function qualifyingMatches(bracket: Bracket): Meeting[] {
  return matchesIn(bracket, (depth) =>
    depth === bracket.rounds.length - 1 ? 'Qualifying Final' : `Qualifying Round ${depth + 1}`,
  );
}

function readDraw(brackets: Bracket[]): { places: IncomingDraw['places']; meetings: Meeting[] } {
  const qualifying = brackets.filter(isQualifying).flatMap(qualifyingMatches);
  const main = brackets.filter((each) => !isQualifying(each) && !isThirdPlace(each));
  const third = brackets.filter(isThirdPlace).flatMap((each) => matchesIn(each, () => THIRD_PLACE));
  if (main.length === 0) return { places: [], meetings: [...qualifying, ...third] };

  const { sections, finals, places } = joinSections(main);
  const { rounds } = formatOf(String(Math.max(SMALLEST_FORMAT, places.length)));
  const startingWith = (bracket: Bracket, players: number): Meeting[] =>
    matchesIn(bracket, (depth) => rounds[Math.log2(players) - 1 - depth] ?? '');
  return {
    places: places.map((place) => (place && place !== 'bye' ? entrantOf(place) : place)),
    meetings: [
      ...qualifying,
      ...sections.flatMap((section) => startingWith(section, places.length)),
      ...(finals ? startingWith(finals, sizeOf(finals)) : []),
      ...third,
    ],
  };
}

/** The draws and matches of an article, without looking at the archive. It throws only refusals. */
export function readWikitext(text: string, options: WikitextOptions = {}): WikiReading {
  const { credit } = options;
  const templates = templatesIn(text);
  const found = templates.filter(isBracket);
  if (found.length === 0 || found.length > MAX_BRACKETS) {
    const message = found.length
      ? `An article may have at most ${MAX_BRACKETS} brackets.`
      : 'The article has no bracket. The draw may have an article of its own.';
    throw refusal([{ line: 1, message }]);
  }
  const tournament = options.tournament ?? tournamentIn(templates, credit?.title);
  const wikiPage: WikiReading = { tournament, draws: [], matches: [], notes: [] };
  const brackets = found.map(readBracket).filter(({ line, headings, rounds }) => {
    const other = headings.find((heading) => OTHER_EVENT.test(heading));
    if (other) wikiPage.notes.push({ line, message: `The bracket under "${other}" was left out.` });
    return !other && rounds.length > 0;
  });

  for (const [draw, own] of Map.groupBy(brackets, (bracket) => drawOf(bracket, options))) {
    shareLinks(own);
    const { places, meetings } = readDraw(own);
    const line = (own.find((each) => !isQualifying(each)) ?? own[0])?.line ?? 1;
    if (places.some((place) => place && place !== 'bye'))
      wikiPage.draws.push({
        line,
        tournament: { ...tournament },
        draw,
        places,
        ...(credit && { credit }),
      });
    for (const { doubt, ...meeting } of merged(meetings)) {
      if (doubt) wikiPage.notes.push({ line: meeting.line, message: doubt });
      const source_url = meeting.result && credit?.url;
      wikiPage.matches.push({ ...meeting, tournament: { ...tournament }, draw, source_url });
    }
  }
  wikiPage.notes.push(...reportScoresOnce(wikiPage.matches));
  return wikiPage;
}
