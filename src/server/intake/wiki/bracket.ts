import { looksLikeName, nameKey } from '../../../squash/players/names.ts';
import type { Questions } from '../plan/questions.ts';
import { refusal } from '../rows/refusal.ts';
import {
  plainText,
  readPlayer,
  readScoreCell,
  readSeedCell,
  unreadIn,
  type Named,
  type ScoreCell,
} from './cells.ts';
import type { Parameter, Template } from './markup.ts';

/* One bracket template. Wikis have hundreds of names for them, but all share these parameters. */

export const MAX_PLACES = 128;
const MAX_GAMES = 5;
const PARAMETER = /^(?:rd([1-9])|(3rd|consol))-(team|seed|score)0*([1-9]\d{0,3})(?:-(\d))?$/;

export interface Slot {
  line: number;
  player: Named | 'bye' | null;
  seed: string | undefined;
  scores: ScoreCell[];
}

export interface FilledSlot extends Slot {
  player: Named;
}

/** From top to bottom, with a gap for each line that the template leaves out. */
export type Round = (Slot | undefined)[];

export interface Bracket {
  line: number;
  headings: string[];
  /** Each is half as long as the one before. */
  rounds: Round[];
  lastLabel: string;
  thirdPlace: Round;
}

export const isFilled = (slot: Slot | undefined): slot is FilledSlot =>
  typeof slot?.player === 'object' && slot.player !== null;

export const pairAt = (round: Round | undefined, index: number): Round => [
  round?.[2 * index],
  round?.[2 * index + 1],
];

export const isSamePlayer = (a: FilledSlot, b: FilledSlot): boolean =>
  nameKey(a.player.name) === nameKey(b.player.name);

export const holds = (round: Round, slot: FilledSlot): boolean =>
  round.some((each) => isFilled(each) && isSamePlayer(each, slot));

export function isBracket({ parameters }: Template): boolean {
  return parameters.keys().some((key) => /^rd\d-team\d+$/.test(key));
}

/** Who holds a place. Words that gave no player are asked about, as a name may be among them. */
export function playerAt({ value, line }: Parameter, questions: Questions): Slot['player'] {
  const player = readPlayer(value);
  const words = player ? undefined : unreadIn(value);
  if (!words) return player;
  const named = readPlayer(value.includes("'''") ? `'''${words}'''` : words);
  const offered = named && named !== 'bye' && looksLikeName(named.name) ? [named] : [];
  const answer = questions.ask<Slot['player']>({
    line,
    kind: 'unread_place',
    about: words,
    scope: 'lines',
    question: `A place holds "${words}", which gave no player. Who is in it?`,
    choices: [
      ...offered.map((each) => ({ value: 'player', label: each.name, meaning: each })),
      { value: 'open', label: 'Nobody yet', meaning: null, isAsStated: true },
    ],
  });
  return answer ?? null;
}

/** Round 0 is the third-place match. */
function slotsOf({ parameters }: Template, questions: Questions): Round[] {
  const rounds: Round[] = [];
  for (const [key, { value, line }] of parameters) {
    const [, round = 0, , part, place, game = 1] = PARAMETER.exec(key) ?? [];
    if (!place) continue;
    if (+place > MAX_PLACES)
      throw refusal([{ line, message: `A draw may have at most ${MAX_PLACES} places.` }]);
    const slots = (rounds[+round] ??= []);
    const slot = (slots[+place - 1] ??= { line, player: null, seed: undefined, scores: [] });
    if (part === 'team')
      Object.assign(slot, { line, player: playerAt({ value, line }, questions) });
    else if (part === 'seed') slot.seed = readSeedCell(value);
    else if (+game >= 1 && +game <= MAX_GAMES) slot.scores[+game - 1] = readScoreCell(value);
  }
  return Array.from(rounds, (round) => round ?? []);
}

/** Templates for 12 or 24 players number the opening matches with no gaps for the byes. */
function spreadOverByes(first: Round, second: Round): Round {
  const pairs = second.map((_, index) => pairAt(first, index));
  const isUnderBye = (slot: Slot | undefined, index: number): boolean =>
    isFilled(slot) && !holds(first, slot) && (pairs[index] ?? []).some(isFilled);
  const fed = [...second.entries()].filter(([, slot]) => !isFilled(slot) || holds(first, slot));
  const played = pairs.filter((pair) => pair.some(Boolean));
  if (!second.some(isUnderBye) || fed.length !== played.length) return first;
  const spread: Round = first.map(() => undefined);
  for (const [order, [index]] of fed.entries())
    spread.splice(2 * index, 2, ...(played[order] ?? []));
  return spread;
}

const surnameOf = ({ player }: FilledSlot): string => nameKey(player.name.split(' ').at(-1) ?? '');

/** A name is often linked and written out only once, and is "A One" or "One" in later rounds. */
function carryNames(rounds: Round[]): void {
  for (const [depth, round] of rounds.entries()) {
    for (const [index, slot] of round.entries()) {
      if (!isFilled(slot) || slot.player.isLinked) continue;
      const [from, rival] = pairAt(rounds[depth - 1], index)
        .filter(isFilled)
        .filter((each) => surnameOf(each) === surnameOf(slot));
      const isShort = /^(\S+|[\p{Lu}. -]+ .+)$/u.test(slot.player.name);
      if (from && !rival && isShort) slot.player.name = from.player.name;
    }
  }
}

export function readBracket(template: Template, questions: Questions): Bracket {
  const [thirdPlace = [], ...written] = slotsOf(template, questions);
  const last = written.at(-1) ?? [];
  // The last round does not tell the size, as it may hold the third-place match too.
  const sizes = (written.length > 1 ? written.slice(0, -1) : written).map(
    ({ length }, depth) => 2 ** (Math.ceil(Math.log2(length || 1)) + depth),
  );
  const size = Math.max(2 ** written.length, ...sizes);
  if (size > MAX_PLACES) {
    const message = `A draw may have at most ${MAX_PLACES} places.`;
    throw refusal([{ line: template.line, message }]);
  }
  const rounds = written.map((round, depth) =>
    Array.from({ length: size >> depth }, (_, index) => round[index]),
  );
  const [first, second] = rounds;
  if (first && second) rounds[0] = spreadOverByes(first, second);
  carryNames(rounds);
  return {
    line: template.line,
    headings: template.headings.map(plainText),
    rounds,
    lastLabel: plainText(template.parameters.get(`rd${rounds.length}`)?.value ?? ''),
    thirdPlace: rounds.at(-1)?.length === 2 && last.length > 2 ? pairAt(last, 1) : thirdPlace,
  };
}
