import { badField } from '../../../api/errors.ts';
import type { ImportProblem } from '../../../api/records/import.ts';
import { GROUP_SIZE } from '../../../squash/draws/groups/schedule.ts';
import { formatOf } from '../../../squash/rules/formats.ts';
import type { DrawName } from '../../../squash/model.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { readRound, THIRD_PLACE } from '../../../squash/rules/rounds.ts';
import { Questions } from '../plan/questions.ts';
import type {
  IncomingDraw,
  IncomingEntrant,
  IncomingMatch,
  TournamentFacts,
} from '../rows/incoming.ts';
import { refusal } from '../rows/refusal.ts';
import { isBracket, isFilled, readBracket, type Bracket } from './bracket.ts';
import { groupMatches, isGroupTable, readGroupTable, type GroupTable } from './groups.ts';
import { plainText } from './cells.ts';
import { tournamentIn } from './infobox.ts';
import { templatesIn, type Template } from './markup.ts';
import { entrantOf, matchesIn, merged, reportScoresOnce, type Meeting } from './matches.ts';
import { joinSections, sizeOf } from './sections.ts';

export interface WikitextOptions {
  /** Left out, it is the one that the article names. */
  tournament?: TournamentFacts | undefined;
  /** For brackets under no heading that says whose they are. */
  draw?: DrawName | undefined;
  /** The article's title and address. */
  credit?: { title: string; url: string } | undefined;
  questions?: Questions | undefined;
}

/** The groups of a draw that has the format of two groups of four. */
export interface IncomingGroups extends Omit<IncomingDraw, 'places' | 'draw'> {
  draw: DrawName;
  /** A reserve stands in the place of the player replaced. */
  groups: { name: string; players: (IncomingEntrant & { line: number })[] }[];
}

export interface WikiReading {
  tournament: TournamentFacts;
  draws: IncomingDraw[];
  groups: IncomingGroups[];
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
  return /\|\s{0,20}(RD\d-team\d+|1v2)\s{0,40}=/i.test(text) && !TABLE_HEADER.test(opening);
}

function drawNamedIn(text: string): DrawName | undefined {
  if (WOMEN.test(text) === MEN.test(text)) return undefined;
  return WOMEN.test(text) ? 'women' : 'men';
}

function drawOf({ headings }: Template, { draw, credit }: WikitextOptions): DrawName {
  const found =
    headings.map(plainText).map(drawNamedIn).findLast(Boolean) ??
    draw ??
    drawNamedIn(credit?.title ?? '');
  if (found) return found;
  const question = 'Is this the men’s draw or the women’s? The article’s headings don’t say.';
  throw badField('draw', `${question} Choose the draw.`, `${question} Give draw: men or women.`);
}

/** A player who is linked anywhere has that name wherever the same words stand unlinked. */
function shareLinks(brackets: Bracket[], tables: GroupTable[]): void {
  const players = brackets
    .flatMap(({ rounds, thirdPlace }) => [...rounds.flat(), ...thirdPlace])
    .concat(tables.flatMap(({ rows }) => rows.flat()))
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
    places: places.map((place) =>
      place && place !== 'bye' ? { ...entrantOf(place), line: place.line } : place,
    ),
    meetings: [
      ...qualifying,
      ...sections.flatMap((section) => startingWith(section, places.length)),
      ...(finals ? startingWith(finals, sizeOf(finals)) : []),
      ...third,
    ],
  };
}

/** A heading that several tables share, such as "Group stage", names none of them. */
function groupNames(tables: GroupTable[]): string[] {
  const names = tables.map(({ name }) => name ?? '');
  const areOwn = new Set([...names, '']).size > tables.length;
  return areOwn ? names : names.map((_, index) => String.fromCodePoint(65 + index));
}

function addDraw(
  wikiPage: WikiReading,
  draw: DrawName,
  templates: Template[],
  { credit, questions = new Questions() }: WikitextOptions,
): void {
  const brackets = templates
    .filter(isBracket)
    .map((each) => readBracket(each, questions))
    .filter(({ rounds }) => rounds.length > 0);
  const tables = templates.filter(isGroupTable).map((each) => readGroupTable(each, questions));
  shareLinks(brackets, tables);
  const { places, meetings } = readDraw(brackets);
  const names = groupNames(tables);
  const inGroups = tables.flatMap((each, index) =>
    groupMatches(each, names[index] ?? '', questions),
  );
  const isBoxLeague =
    [1, 2].includes(tables.length) &&
    tables.every(({ rows }) => rows.length === GROUP_SIZE) &&
    places.length <= GROUP_SIZE;

  const { tournament } = wikiPage;
  const line = (brackets.find((each) => !isQualifying(each)) ?? templates[0])?.line ?? 1;
  const whose = { line, tournament: { ...tournament }, draw, ...(credit && { credit }) };
  const note = (message: string, at = line): number => wikiPage.notes.push({ line: at, message });
  if (isBoxLeague) {
    const groups = tables.map(({ rows }, index) => ({
      name: names[index] ?? '',
      players: rows
        .flatMap((row) => row.slice(-1))
        .map((slot) => ({ ...entrantOf(slot), line: slot.line })),
    }));
    wikiPage.groups.push({ ...whose, groups });
    for (const [out, reserve] of tables.flatMap(({ rows }) => rows)) {
      if (!out || !reserve) continue;
      const [name, other] = [out.player.name, reserve.player.name];
      note(
        `${other} takes the place of ${name}, whose matches the group’s table leaves out.`,
        out.line,
      );
    }
  } else if (places.some((place) => place && place !== 'bye')) {
    if (places.length >= SMALLEST_FORMAT) wikiPage.draws.push({ ...whose, places });
    else if (tables.length === 0)
      note('No earlier round or group table was found, so only this bracket’s matches were read.');
  }
  const all = merged([...inGroups, ...meetings]);
  if (all.some(({ group, result }) => group && result)) {
    const message =
      'The article gives no round for a group match, so each new one takes its usual round.';
    note(message, tables[0]?.line);
  }
  for (const { doubt, ...meeting } of all) {
    if (doubt) note(doubt, meeting.line);
    if (meeting.group && !meeting.result) continue;
    // Counted from 1, so that to skip a match is not to skip the place that is on its line.
    const part = wikiPage.matches.filter((each) => each.line === meeting.line).length + 1;
    wikiPage.matches.push({
      ...meeting,
      part,
      tournament: { ...tournament },
      draw,
      source_url: meeting.result && credit?.url,
    });
  }
}

/** The draws and matches of an article, without looking at the archive. It throws only refusals. */
export function readWikitext(text: string, options: WikitextOptions = {}): WikiReading {
  const templates = templatesIn(text);
  const found = templates.filter((each) => isBracket(each) || isGroupTable(each));
  if (found.length === 0 || found.length > MAX_BRACKETS) {
    const message = found.length
      ? `An article may have at most ${MAX_BRACKETS} brackets.`
      : 'The article has no bracket. The draw may have an article of its own.';
    throw refusal([{ line: 1, message }]);
  }
  const tournament = options.tournament ?? tournamentIn(templates, options.credit?.title);
  const wikiPage: WikiReading = { tournament, draws: [], groups: [], matches: [], notes: [] };
  const singles = found.filter(({ line, headings }) => {
    const other = headings.map(plainText).find((heading) => OTHER_EVENT.test(heading));
    if (other) wikiPage.notes.push({ line, message: `The bracket under "${other}" was left out.` });
    return !other;
  });
  for (const [draw, own] of Map.groupBy(singles, (each) => drawOf(each, options)))
    addDraw(wikiPage, draw, own, options);
  wikiPage.notes.push(...reportScoresOnce(wikiPage.matches));
  return wikiPage;
}
