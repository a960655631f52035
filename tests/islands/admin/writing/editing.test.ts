import { Transform } from 'prosemirror-transform';
import { expect, test } from 'vitest';
import { readText } from '../../../../src/islands/admin/writing/document/read.ts';
import { writeText } from '../../../../src/islands/admin/writing/document/write.ts';
import { typedAddress, webAddress } from '../../../../src/islands/admin/writing/paste/addresses.ts';
import { readPastedText } from '../../../../src/islands/admin/writing/paste/text.ts';
import { linkNames } from '../../../../src/islands/admin/writing/rich/link-names.ts';

test('a name is linked once, as whole words and outside code', () => {
  const players = [{ id_name: 'ann-one', name: 'Ann One' }];
  const reading = readText('`Ann One` Ann Ones, Ann One, Ann One');
  const change = new Transform(reading.doc);
  expect(linkNames(change, players)).toEqual(['Ann One']);
  expect(writeText(change.doc, reading)).toBe(
    '`Ann One` Ann Ones, [Ann One](player:ann-one), Ann One',
  );
  expect(linkNames(change, players)).toEqual([]);
});

test.each([
  ['https://www.google.com/url?q=https://example.com/a?b%3D1&sa=D', 'https://example.com/a?b=1'],
  ['https://www.google.com/url?q=javascript:alert(1)', null],
  ['mailto:ann@example.com', 'mailto:ann@example.com'],
  ['file:///C:/notes.docx', null],
  ['#_ftn1', null],
])('a pasted link to %s leads to %s', (pasted, kept) => expect(webAddress(pasted)).toBe(kept));

test.each([
  ['example.com/news', 'https://example.com/news'],
  ['ann@example.com', 'mailto:ann@example.com'],
  ['/players/ann-one', '/players/ann-one'],
  ['player:ann-one', 'player:ann-one'],
  ['javascript:alert(1)', null],
  ['some words', null],
])('a typed link to %s leads to %s', (typed, kept) => expect(typedAddress(typed)).toBe(kept));

test.each([
  ['## Head\n\nA **bold** one.\n\n[[match 1]]', false, '## Head\n\nA **bold** one.\n\n[[match 1]]'],
  ['- One\r\n- Two', false, '- One\n- Two'],
  ['A **bold** one.', true, 'A \\*\\*bold\\*\\* one.'],
  ['2*3*4 games', false, '2\\*3\\*4 games'],
  ['    Indented.\n    And again.', false, 'Indented.\n\nAnd again.'],
  ['One\nline more\n\nTwo', false, 'One\nline more\n\nTwo'],
])('pasted text %j, with Shift %s, becomes %j', (pasted, isLiteral, stored) => {
  const empty = readText('');
  const { content } = readPastedText(pasted, empty.doc.resolve(1), isLiteral);
  expect(writeText(empty.doc.copy(content), empty)).toBe(stored);
});
