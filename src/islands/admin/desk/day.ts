import type { MatchRecord, MatchWithChance } from '../../../api/records/match.ts';
import { holdsLine, tapStands } from '../../../api/rules/note-rules.ts';
import type { NoteRecord } from '../../../api/records/note.ts';
import { awaitsPreview, dateParts, formatOfDraw } from '../../../api/rules/record-rules.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import { toMatch } from '../../../api/to-model.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { byStart } from '../../../squash/match.ts';
import { usualBestOf } from '../../../squash/rules/rounds.ts';
import { tappedText, type TappedPick } from '../notes/taps.ts';
import type { Flag } from './flags.ts';

const GAMES = { 3: ['2-0', '2-1'], 5: ['3-0', '3-1', '3-2'] };

/** A match on the desk, with the owner's unsent note laid over it. */
export interface DeskMatch {
  match: MatchRecord & Partial<MatchWithChance>;
  note: NoteRecord;
  pick: TappedPick;
  /** `timed` goes out by itself, `kept back` stays off the site, and `ready` goes out with the rest. */
  state: 'published' | 'timed' | 'kept back' | 'ready';
  isFlagged: boolean;
}

const isTouched = (match: MatchRecord, { tap, line }: NoteRecord): boolean =>
  tappedText(match, tap) !== null || !holdsLine(match.summary, line);

/** Unless the owner has said, a draft is ready only if the desk made or touched it, and has no flag. */
function stateOf(match: MatchRecord, note: NoteRecord, isFlagged: boolean): DeskMatch['state'] {
  if (!match.draft) return note.is_held ? 'kept back' : 'published';
  if (match.publish_at) return 'timed';
  const isOwn = note.is_pasted || isTouched(match, note);
  return (note.is_held ?? (isFlagged || !isOwn)) ? 'kept back' : 'ready';
}

function isOnDesk(match: MatchRecord, { line }: NoteRecord): boolean {
  if (!holdsLine(match.summary, line)) return true;
  return (
    match.schedule !== 'cancelled' && (!match.result || (match.draft && !awaitsPreview(match)))
  );
}

/** The drafts, the fixtures to come and any match with an unsent line, in order of play. */
export function entriesOf(
  matches: MatchRecord[],
  noteOf: (matchId: number) => NoteRecord,
  flags: Flag[],
): DeskMatch[] {
  return matches
    .filter((match) => isOnDesk(match, noteOf(match.id)))
    .sort((a, b) => byStart(toMatch(a), toMatch(b)))
    .map((match) => {
      const note = noteOf(match.id);
      const isFlagged = flags.some((flag) => flag.match.id === match.id);
      const pick = note.tap && tapStands(note.tap, match) ? note.tap.pick : match.pick;
      return { match, note, pick, state: stateOf(match, note, isFlagged), isFlagged };
    });
}

function dayOf({ match }: DeskMatch): string | null {
  return match.schedule === 'postponed' ? null : dateParts(match).day;
}

/** Postponed matches and those of unknown day come last, under null. */
export function byDay(entries: DeskMatch[]): [day: string | null, entries: DeskMatch[]][] {
  return [...Map.groupBy(entries, dayOf)].sort(([a], [b]) => Number(!a) - Number(!b));
}

/** A round whose length neither the owner nor its format gives may be played either way. */
export function gamesFor(tournament: TournamentRecord, { draw, rndName }: MatchRecord): string[] {
  const bestOf =
    tournament.draws[draw]?.best_of[rndName] ??
    usualBestOf(formatOfDraw(tournament, draw), rndName);
  return bestOf ? GAMES[bestOf] : [...GAMES[5], ...GAMES[3]];
}

/** The most telling computed fact about the pair, and about each player. */
export function bestFacts(statements: StatementRecord[]): StatementRecord[] {
  const facts = statements.filter((each) => each.origin === 'computed' && !each.hidden);
  return [...Map.groupBy(facts, ({ subject }) => subject).values()].flatMap((about) =>
    about.slice(0, 1),
  );
}
