import { matchPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import { playerIn } from '../../squash/draws/bracket/draw-tree.ts';
import type { Bracket, Slot } from '../../squash/draws/bracket/tree.ts';
import { compareText, winnerOf } from '../../squash/match.ts';
import type { Entrant, Match } from '../../squash/model.ts';
import { counted } from '../../squash/text/wording.ts';
import { gamesWon, scoreboard } from '../matches/scoreboard.ts';
import { OPEN_PLACE } from './chance-table.ts';
import { roundLabel, type RoundLabel } from './round-label.ts';

interface Named {
  name: string;
  seed: string | null;
}

interface BracketLine extends Named {
  won: boolean;
  /** Games won, or how the match ended early. */
  score: string;
}

/** A side of a box that has no match: a player, or words in her place. */
interface OpenLine {
  player: Named | null;
  words: string | null;
}

export type SlotView = {
  isJoined: boolean;
} & (
  | { kind: 'match'; url: string; lines: BracketLine[]; result: string | null }
  | { kind: 'bye' | 'gap' | 'ahead'; lines: OpenLine[] }
);

interface PlayerPath {
  name: string;
  /** The player's box in each round, on to the final; null where it is not known. */
  places: (number | null)[];
  /** How many of those rounds come before a defeat ends the path. */
  played: number;
}

export interface BracketView {
  /** In order of play: a stored draw whole, an inferred one from its first round with a match. */
  rounds: (RoundLabel & { slots: SlotView[] })[];
  /** By name. */
  paths: PlayerPath[];
  notes: string[];
}

const LOSERS_MARKS: Record<string, string> = { retired: 'ret.', disqualified: 'disq.' };

const playersIn = ({ sides }: Slot): Entrant[] => sides.flatMap((side) => playerIn(side) ?? []);

function named(archive: Archive, { playerId, seed }: Entrant): Named {
  return { name: playerName(archive, playerId), seed };
}

function matchSlot(archive: Archive, match: Match, { isJoined, sides }: Slot): SlotView {
  const board = scoreboard(archive, match);
  const { status } = match.outcome;
  const lines = [match.one, match.two].map((entrant, side): BracketLine => {
    const line = board?.lines[side] ?? { won: false, games: [] };
    const { won, games } = line;
    const mark = won ? status === 'walkover' && 'w/o' : LOSERS_MARKS[status];
    const tally = games.length > 0 && String(gamesWon(line));
    const score =
      match.schedule === 'cancelled' ? 'canc.' : [mark, tally].filter(Boolean).join(' ');
    return { ...named(archive, entrant), won, score };
  });
  return {
    kind: 'match',
    isJoined,
    url: href(matchPath(match)),
    lines: playerIn(sides[0])?.playerId === match.two.playerId ? lines.reverse() : lines,
    result: match.schedule === 'cancelled' ? 'Cancelled.' : (board?.sentence ?? null),
  };
}

/** A side of a pairing to come, given the box that leads to it. */
function lineAhead(archive: Archive, entrant: Entrant | null, from: Slot | undefined): OpenLine {
  if (entrant) return { player: named(archive, entrant), words: null };
  if (!from || from.bye === 'yes') return { player: null, words: OPEN_PLACE };
  if (!from.match || !from.isJoined) return { player: null, words: 'To come' };
  return {
    player: null,
    words: playersIn(from)
      .map((each) => named(archive, each).name)
      .join(' or '),
  };
}

/** `feeds` are the two boxes that lead here, and null unless the match is still to come. */
function slotView(archive: Archive, slot: Slot, feeds: Slot[] | null): SlotView {
  const { match, sides, bye, isJoined } = slot;
  if (match) return matchSlot(archive, match, slot);
  const players = playersIn(slot).map((each) => ({ player: named(archive, each), words: null }));
  const labelled = (words: string): OpenLine[] => [...players, { player: null, words }];
  if (bye === 'yes') return { kind: 'bye', isJoined, lines: labelled('Bye') };
  if (feeds) {
    const lines = sides.map((side, half) => lineAhead(archive, playerIn(side), feeds[half]));
    return { kind: 'ahead', isJoined, lines };
  }
  const label = bye === 'maybe' ? 'Bye, or match missing' : 'Match not in the archive';
  return { kind: 'gap', isJoined, lines: labelled(label) };
}

/** `rounds` are in order of play. */
function pathsThrough(archive: Archive, rounds: Bracket): PlayerPath[] {
  const found = new Map<string, PlayerPath['places']>();
  for (const [index, { slots }] of rounds.entries()) {
    for (const [place, slot] of slots.entries()) {
      for (const { playerId } of playersIn(slot)) {
        found.set(playerId, (found.get(playerId) ?? rounds.map(() => null)).with(index, place));
      }
    }
  }
  const paths = [...found].map(([playerId, places]): PlayerPath => {
    const last = places.findLastIndex((place) => place !== null);
    let place = places[last] ?? 0;
    const match = rounds[last]?.slots[place]?.match;
    const isBeaten = match && (winnerOf(match) ?? playerId) !== playerId;
    for (let at = last; at + 1 < rounds.length && rounds[at]?.slots[place]?.isJoined; at++) {
      place >>= 1;
      places[at + 1] = place;
    }
    return {
      name: playerName(archive, playerId),
      places,
      played: isBeaten ? last + 1 : rounds.length,
    };
  });
  return paths.sort((a, b) => compareText(a.name, b.name));
}

function notesOn(rounds: BracketView['rounds'], misfits: number): string[] {
  const slots = rounds.flatMap((round) => round.slots);
  return [
    slots.some(({ kind }) => kind === 'gap') &&
      'This draw is partial: dashed boxes stand for matches that the archive lacks.',
    slots.some(({ kind, isJoined }) => kind === 'match' && !isJoined) &&
      'Where no line leaves a match, its place in the draw is not known.',
    misfits > 0 &&
      `The bracket leaves out ${counted(misfits, 'listed match', 'listed matches')} that the other results leave no place for.`,
  ].filter((note) => note !== false);
}

/** Null until there is a tree to draw: a final alone makes none. */
export function bracketView(
  archive: Archive,
  bracket: Bracket,
  { isRunning, isStored }: { isRunning: boolean; isStored: boolean },
): BracketView | null {
  const first = bracket.findLastIndex(({ slots }) => isStored || slots.some(({ match }) => match));
  if (first < 1) return null;
  const shown = bracket.slice(0, first + 1);
  const isAhead = (depth: number, place: number): boolean =>
    isRunning &&
    (isStored || depth < first) &&
    !bracket.slice(0, depth).some(({ slots }, later) => slots[place >> (depth - later)]?.match);
  const feedsOf = (depth: number, place: number): Slot[] =>
    shown[depth + 1]?.slots.slice(2 * place, 2 * place + 2) ?? [];
  const rounds = shown
    .map(({ name, slots }, depth) => ({
      ...roundLabel(name),
      slots: slots.map((slot, place) =>
        slotView(archive, slot, isAhead(depth, place) ? feedsOf(depth, place) : null),
      ),
    }))
    .reverse();
  return {
    rounds,
    paths: pathsThrough(archive, shown.toReversed()),
    notes: notesOn(rounds, bracket.flatMap(({ misfits }) => misfits).length),
  };
}
