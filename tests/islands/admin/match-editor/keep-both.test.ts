import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeStatements } from '../../../../src/islands/admin/match-editor/merge-statements.ts';
import { mergeTexts } from '../../../../src/islands/admin/saving/merge-texts.ts';

const LONG = `Start here. ${'A rally goes on and on.\n\n'.repeat(360)}The end.`;
const changed = (start: string, end: string) => LONG.replace('Start', start).replace('end', end);

test.each([
  [
    'far apart',
    LONG,
    changed('Begin', 'end'),
    changed('Start', 'close'),
    changed('Begin', 'close'),
  ],
  [
    'in one word',
    LONG,
    changed('Begin', 'end'),
    changed('Open', 'end'),
    changed('Begin Open', 'end'),
  ],
  ['alike', LONG, changed('Begin', 'end'), changed('Begin', 'close'), changed('Begin', 'close')],
  ['with no past', '', LONG, changed('Start', 'close'), changed('Start', 'end. close')],
  ['at the end', 'Both.', 'Both.\n\nTheirs.', 'Both.\n\nMine.', 'Both.\n\nTheirs.\n\nMine.'],
  ['wholly', 'Old words.', 'Their text.', 'My own.', 'Their text.\n\nMy own.'],
])('texts changed %s keep both changes', (_, base, theirs, mine, both) => {
  expect(mergeTexts(base, theirs, mine)).toBe(both);
});

const PICTURE = '[[picture 0123456789abcdef0123 800x600 | A caption | A credit]]';
const TEXT = 'One two three four five.';

test.each([
  [TEXT, `${PICTURE}\n\n${TEXT}`, `New.\n\n${TEXT}`, `${PICTURE}\n\nNew.\n\n${TEXT}`],
  [TEXT, `${PICTURE}\n\n${TEXT}`, `${TEXT} Six.`, `${PICTURE}\n\n${TEXT} Six.`],
  ['- a\n- b', '- a\n- b\n\nAfter.', '- a\n- b\n- c', '- a\n- b\n- c\n\nAfter.'],
  ['- a\n- b', '- a\n- b\n- c', '- z\n- a\n- b\n- d', '- z\n- a\n- b\n- c\n- d'],
  ['| a |\n| - |', '| a |\n| - |\n| b |', '| a |\n| - |\n| c |', '| a |\n| - |\n| b |\n| c |'],
  [`# Head\n${TEXT}`, `# Head\n\n${TEXT}`, `# Head\n${TEXT} Six.`, `# Head\n\n${TEXT} Six.`],
])('%j, changed to %j and to %j, keeps its blocks', (base, theirs, mine, both) => {
  expect(mergeTexts(base, theirs, mine)).toBe(both);
});

test('a merge never joins two blocks, breaks a mark or drops a new word', async () => {
  // Every word carries the number of its line.
  const prose = (n: number, extra: string) => `a${n} b${n} c${n} d${n}${extra && ` ${extra}${n}`}`;
  const kinds = [
    prose,
    (n: number, extra: string) => `# ${prose(n, extra)}`,
    (n: number, extra: string) => `> ${prose(n, extra)}`,
    (n: number, extra: string) => `- ${prose(n, extra)}\n- ${prose(n + 100, '')}`,
    (n: number, extra: string) => `| ${prose(n, extra)} |\n| --- |\n| ${prose(n + 100, '')} |`,
    (n: number, extra: string) => PICTURE.replace('A caption', prose(n, extra)),
  ];
  const fate = fc.constantFrom('absent', 'present', 'present', 'reworded');
  const block = fc.record({
    kind: fc.constantFrom(...kinds),
    base: fc.boolean(),
    theirs: fate,
    mine: fate,
  });
  await fc.assert(
    fc.property(fc.array(block, { maxLength: 7 }), (blocks) => {
      const base = blocks.flatMap((each, n) => (each.base ? each.kind(n, '') : [])).join('\n\n');
      const [theirs, mine] = (['theirs', 'mine'] as const).map((side) =>
        blocks
          .flatMap((each, n) =>
            each[side] === 'absent' ? [] : each.kind(n, each[side] === 'reworded' ? side : ''),
          )
          .join('\n\n'),
      ) as [string, string];
      const both = mergeTexts(base, theirs, mine);
      const given = `${theirs}\n${mine}`;
      for (const line of both.split('\n')) {
        expect(new Set(line.match(/(?<=\b[a-w]+)\d+/g)).size).toBeLessThan(2);
        if (/\[\[|\|/.test(line)) expect(given.split('\n')).toContain(line);
        else expect(line).toMatch(/^(?:[#>-] )?[a-z\d ]*$/);
      }
      const words = (text: string) => text.split(/\s+/).filter(Boolean);
      const added = words(given).filter((word) => !words(base).includes(word));
      expect(words(both)).toEqual(expect.arrayContaining(added));
      expect(mergeTexts(base, theirs, theirs)).toBe(theirs);
    }),
    { seed: 1, numRuns: 500 },
  );
});

const list = (texts: Record<string, string>) =>
  Object.entries(texts).map(([id, text]) => ({
    id: Number(id),
    text,
    subject: null,
    evidence: [],
  }));

test.each([
  [{ 1: 'A', 2: 'Theirs' }, { 1: 'A', '-1': 'Mine' }, ['A', 'Theirs', 'Mine'], false],
  [{ 1: 'A', 2: 'Mine' }, { 1: 'A', '-1': 'Mine' }, ['A', 'Mine'], false],
  [{}, { 1: 'A', '-1': 'Mine' }, ['Mine'], false],
  [{ 1: 'A', 2: 'Theirs' }, {}, ['Theirs'], false],
  [{ 1: 'B' }, { 1: 'C' }, ['B', 'C'], true],
  [{}, { 1: 'C' }, ['C'], true],
])('statements %j and %j merge as %j', (theirs, mine, texts, hasClash) => {
  const merged = mergeStatements(list({ 1: 'A' }), list(theirs), list(mine));
  expect([merged.statements.map(({ text }) => text), merged.hasClash]).toEqual([texts, hasClash]);
});
