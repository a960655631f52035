import { beforeEach, expect, test } from 'vitest';
import type { MatchRecord } from '../../../../src/api/records/match.ts';
import { blankNote } from '../../../../src/api/rules/note-rules.ts';
import type { NoteRecord } from '../../../../src/api/records/note.ts';
import { toPlayer } from '../../../../src/api/to-model.ts';
import { changeInWords, changesIn } from '../../../../src/islands/admin/desk/changes.ts';
import { byDay, entriesOf, gamesFor } from '../../../../src/islands/admin/desk/day.ts';
import { flagsIn } from '../../../../src/islands/admin/desk/flags.ts';
import { tapFor, voidTapWords, type TappedPick } from '../../../../src/islands/admin/notes/taps.ts';
import { readPick } from '../../../../src/squash/picks/read-pick.ts';
import {
  fixture,
  player,
  snapshotOf,
  tournament,
  win,
  type MatchSketch,
} from '../../../support/archive.ts';

const recordsOf = (...sketches: MatchSketch[]) => snapshotOf(sketches).matches;
const final = (more = {}) => recordsOf(fixture('Final', 'ann', 'bea', more))[0]!;
const entries = (matches: ReturnType<typeof recordsOf>) =>
  entriesOf(matches, noteOf, flagsIn(tournament(1), matches));
const sent = (...matches: ReturnType<typeof recordsOf>) =>
  changesIn(entries(matches)).map(({ fields }) => fields);

let notes: Record<number, NoteRecord>;
beforeEach(() => void (notes = {}));
const noteOf = (id: number) => notes[id] ?? blankNote(id);
const amendNote = ({ id }: MatchRecord, change: Partial<NoteRecord>) =>
  (notes[id] = { ...noteOf(id), ...change });
const notePick = (match: MatchRecord, pick: TappedPick) =>
  amendNote(match, { tap: tapFor(match, pick) });

test('a draft that the desk neither made nor touched stays behind', () => {
  const draft = final({ draft: true, summary: 'Half a' });
  expect(sent(draft)).toEqual([]);
  notePick(draft, { winner: 'ann', games: null });
  expect(changesIn(entries([draft])).map(changeInWords)).toEqual(['Ann One and its write-up']);
  notePick(draft, null);
  expect(sent(draft)).toEqual([]);
});

test('a tap gives way to a pick saved since, and says so', () => {
  notePick(final(), { winner: 'ann', games: null });
  const picked = final({
    predictionString: 'Two',
    pick: { winner: 'bea', games: null, made_at: null },
  });
  expect(sent(picked)).toEqual([]);
  expect(voidTapWords(picked, noteOf(picked.id).tap)).toBe(
    'Your tap on “Ann One” is void, as another pick was saved.',
  );
});

test('the day holds drafts and fixtures by day and time, with the undated last', () => {
  const matches = recordsOf(
    fixture('Round 1', 'a', 'b', { date_time: '2021-06-01 10:00:00', schedule: 'postponed' }),
    fixture('Round 1', 'c', 'd', { date_time: '2021-06-02 12:00:00' }),
    fixture('Round 1', 'e', 'f', { date_time: '2021-06-01 18:00:00' }),
    win('Round 1', 'g', 'h', { date_time: '2021-06-01 12:00:00', draft: true }),
    win('Round 1', 'i', 'j'),
    fixture('Round 1', 'k', 'l', { schedule: 'cancelled' }),
    fixture('Round 1', 'm', 'n'),
  );
  const days = byDay(entries(matches)).map(([day, all]) => [day, all.map(({ match }) => match.id)]);
  expect(days).toEqual([
    ['2021-06-01', [4, 3]],
    ['2021-06-02', [2]],
    [null, [1, 7]],
  ]);
});

test('a pasted draft goes out, and an untouched published match is not sent', () => {
  amendNote(final(), { is_pasted: true });
  expect(sent(final({ draft: true }))).toEqual([{ draft: false }]);
  const pick = { winner: 'ann', games: '3-1', made_at: null };
  const picked = final({ predictionString: 'One in four', pick });
  notePick(picked, { winner: 'ann', games: '3-1' });
  expect(sent(picked)).toEqual([]);
  notePick(picked, null);
  expect(sent(picked)).toEqual([{ predictionString: '' }]);
});

test('a tapped pick gives the name and then the games, as the record does', () => {
  notePick(final(), { winner: 'bea', games: '3-1' });
  expect(sent(final())).toEqual([{ predictionString: 'Bea Two 3-1' }]);
});

test('a timed or held draft takes its pick and stays a draft', () => {
  notePick(final(), { winner: 'bea', games: null });
  const fields = [{ predictionString: 'Bea Two' }];
  expect(sent(final({ draft: true, publish_at: '2030-01-01T00:00:00Z' }))).toEqual(fields);
  amendNote(final(), { is_held: true });
  expect(sent(final({ draft: true }))).toEqual(fields);
});

test('a flagged draft is held until the owner lets it go', () => {
  const matches = recordsOf(
    fixture('Final', 'ann', 'cat', { draft: true }),
    win('Semi Final', 'bea', 'ann'),
  );
  amendNote(matches[0]!, { is_pasted: true });
  expect(sent(...matches)).toEqual([]);
  amendNote(matches[0]!, { is_held: false });
  expect(sent(...matches)).toEqual([{ draft: false }]);
});

test('a pick is read back when the two share a surname', () => {
  const match = final({ name_one: 'Mo El Twin', name_two: 'Max ElTwin' });
  const one = toPlayer(player('ann', { name: match.name_one }));
  const two = toPlayer(player('bea', { name: match.name_two }));
  for (const winner of ['ann', 'bea']) {
    notePick(match, { winner, games: '3-1' });
    const text = sent(match)[0]!.predictionString!;
    expect(readPick(text, one, two)).toEqual({ winnerId: winner, games: '3-1' });
  }
});

test('an unsent pick is void once a player is replaced or the result is in', () => {
  notePick(final(), { winner: 'ann', games: null });
  expect(sent(final({ id_name_two: 'cat' }))).toEqual([]);
  const [played] = recordsOf(win('Final', 'ann', 'bea', { draft: true }));
  expect(sent(played!)).toEqual([]);
});

test('a line is added after the write-up, once', () => {
  amendNote(final(), { line: ' A line. ' });
  expect(sent(final())).toEqual([{ summary: 'A line.' }]);
  expect(sent(final({ summary: 'Before.\n' }))).toEqual([{ summary: 'Before.\n\nA line.' }]);
  expect(sent(final({ summary: 'Before.\n\nA line.' }))).toEqual([]);
});

test('the games on offer suit the round', () => {
  const event = tournament(1, {
    draws: { women: { format: '8', groups: [], best_of: { Final: 5, 'Semi Final': 3 } } },
  });
  expect(gamesFor(event, final())).toEqual(['3-0', '3-1', '3-2']);
  expect(gamesFor(event, final({ rndName: 'Semi Final' }))).toEqual(['2-0', '2-1']);
  expect(gamesFor(event, final({ rndName: 'Quarter Final' }))).toHaveLength(5);
});

test.each([{}, { from_draw: true }])('what is held for a public match %j is not sent', (fields) => {
  const match = final(fields);
  notePick(match, { winner: 'ann', games: null });
  amendNote(match, { line: 'Half a', is_held: true });
  expect(sent(match)).toEqual([]);
  amendNote(match, { is_held: false });
  expect(sent(match)).toEqual([{ predictionString: 'Ann One', summary: 'Half a' }]);
});
