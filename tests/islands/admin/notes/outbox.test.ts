import { expect, test } from 'vitest';
import { blankNote } from '../../../../src/api/rules/note-rules.ts';
import {
  fromBrowserNotes,
  withChange,
  withoutSent,
} from '../../../../src/islands/admin/notes/outbox.ts';

test('what is typed while a line is on its way is sent next, over that line', () => {
  const sent = withChange({}, { ...blankNote(1), line: 'A' }, { line: 'A li' });
  const later = withChange(sent, { ...blankNote(1), line: 'A li' }, { line: 'A line' });
  expect(later).toEqual({ 1: { line: 'A line', line_was: 'A' } });
  expect(withoutSent(later, sent)).toEqual({ 1: { line: 'A line', line_was: 'A li' } });
  expect(withoutSent(later, later)).toEqual({});
});

test('the first release’s notes carry over', () => {
  const pick = { winner: 'ann', games: '3-1' };
  expect(
    fromBrowserNotes({ 1: { pick, pair: 'ann bea', line: 'Hi' }, 2: { isHeld: true } }),
  ).toEqual({
    1: { tap: { pick, pair: 'ann bea', over: '' }, line: 'Hi', line_was: '' },
    2: { is_held: true },
  });
});
