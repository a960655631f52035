import { expect, test } from 'vitest';
import { csv, emptyArchive, result, RESULTS } from './empty-archive.ts';

const TEXT = `${RESULTS}\n${result({ winner: 'Zoë Two' })}\n`;

test.each([
  ['an empty file', csv(''), 1, 'empty'],
  ['Mac Roman', Buffer.from(TEXT.replace('Zoë', 'Ren\x8Ee'), 'latin1'), 2, 'CSV UTF-8'],
  [
    'two encodings',
    Buffer.concat([Buffer.from(TEXT), Buffer.from(TEXT, 'latin1')]),
    2,
    'CSV UTF-8',
  ],
  ['a web page', csv('\uFEFF<!DOCTYPE html>'), 1, 'web page'],
  ['JSON', csv('[{ "winner": 1 }]'), 1, 'JSON'],
  [
    'a second table',
    csv(TEXT, RESULTS.replace('winner,loser', 'loser,winner')),
    4,
    'second header',
  ],
  [
    'pasted text for no tournament',
    csv('Ann One bt Bea Two 11-4, 11-6, 11-8'),
    1,
    'names no tournament',
  ],
  ['a column given twice', csv(`${RESULTS},Tournament`), 1, 'Two columns'],
])('%s is refused, not misread', (_, bytes, line, cause) => {
  const { problems } = emptyArchive().refusalOf(bytes);
  expect(problems).toEqual([{ line, message: expect.stringContaining(cause) }]);
});

test.each([
  ['30 February', result({ date: '2024-02-30' }), 'a real date'],
  ['a broken formula', result({ loser: '#REF!' }), "spreadsheet's error"],
  ['an unknown round', result({ round: 'Warm-up' }), 'round: expected'],
  ['a player against herself', result({ loser: 'Bea Two' }), 'two players'],
  ['a missing name', result({ loser: '' }), 'loser is missing'],
  ['a second winner', result({ winner: 'Ann One', loser: 'Bea Two' }), 'Line 2 gives'],
  ['a score without quotes', result().replaceAll('"', ''), 'Put quotes'],
  ['a quote left open', result().slice(0, -1), 'never closed'],
])('%s names its line, and the good row is not saved either', (_, row, cause) => {
  const { store, refusalOf } = emptyArchive();
  const { problems } = refusalOf(csv(RESULTS, result(), row));
  expect(problems).toEqual([{ line: 3, message: expect.stringContaining(cause) }]);
  expect([store.players.all(), store.tournaments.all()]).toEqual([[], []]);
});

test('one refusal lists every line at fault', () => {
  const file = csv(RESULTS, result({ date: 'soon' }), result(), result({ round: '' }));
  const { error, problems } = emptyArchive().refusalOf(file);
  expect(error.message).toMatch(/^Nothing was imported\. Line 2: /);
  expect(problems).toMatchObject([{ line: 2 }, { line: 4 }]);
});
