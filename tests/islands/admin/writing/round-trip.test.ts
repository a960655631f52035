import * as fc from 'fast-check';
import { Fragment, Node } from 'prosemirror-model';
import { expect, test } from 'vitest';
import { readText } from '../../../../src/islands/admin/writing/document/read.ts';
import {
  marks,
  nodes,
  paragraphOf,
  schema,
} from '../../../../src/islands/admin/writing/document/schema.ts';
import { writeText } from '../../../../src/islands/admin/writing/document/write.ts';
import { escapeHtml, renderMarkdown } from '../../../../src/views/markdown.ts';

const RUNS = { seed: 24, numRuns: 400 };
const PICTURE = `[[picture ${'a1'.repeat(10)} 900x500 | The *court* | Cat Three]]`;
const some = <T>(item: fc.Arbitrary<T>, maxLength: number) =>
  fc.array(item, { minLength: 1, maxLength });

const SIGNS = [
  ...'* ** _ __ ` ``` ~ ~~ ~~~ [ ] ( ) ! # > - --- + = | : :-: \\ < & . , 1. 2) é 😀 —'.split(' '),
  ...['<b>', '&amp;', '&#42;', '[[match 1]]', '[a](b)', '![a]', '[ref]', 'a_b', '11-9', 'Ann', 'x'],
  ...[' ', ' ', ' ', '\u00a0'],
];
const typing = some(fc.constantFrom(...SIGNS), 8).map((parts) => parts.join(''));

const words = some(
  fc.constantFrom(
    ...['Ann One', 'won 11-9,', '**bold**', '__bold__', '*it*', '_it_', '***both***', '~~out~~'],
    ...['**a *b* c**', 'un**believ**able', '`co*de`', '`` a`b ``', '2 * 3', '\\*star\\*', 'a_b_c'],
    ...['[Ann](player:ann-one)', '[**a** b](https://example.com/a_(b) "Title")', '[it][ref]'],
    ...['https://example.com/a_b?c=1&d=2', '<https://example.com/x>', 'ann@example.com', '<b>'],
    ...['![A court](https://example.com/a.png)', '&copy;', '[sic]', '“so” -- it’s', '\\| 😀'],
  ),
  5,
).map((parts) => parts.join(' '));
const lines = fc
  .tuple(some(words, 3), fc.constantFrom('\n', '  \n', '\\\n'))
  .map(([parts, end]) => parts.join(end));
const table = some(fc.tuple(words, words), 3).map((rows) =>
  rows
    .map((cells) => `|${cells.join(' | ')}|`)
    .toSpliced(1, 0, '|:-|--:|')
    .join('\n'),
);
const plainBlock = fc.oneof(
  lines,
  table,
  fc.tuple(fc.constantFrom('# ', '## ', '#### '), words).map((parts) => parts.join('')),
  words.map((text) => `${text}\n===`),
  fc.tuple(words, fc.constantFrom('\n> — Bea', '\n>\n> -- Bea', '')).map(([a, b]) => `> ${a}${b}`),
  fc.constantFrom(
    ...[
      PICTURE,
      '[[match 12]]',
      '[[ Match  3 ]]',
      '[[fact 12 head-to-head]]',
      '[[chances 7 women]]',
    ],
    ...['[[match x]]', '***', '```js\na *b*\n\nc\n```', '~~~\n```\n~~~', '    indented'],
    'https://youtu.be/abcdefghijk',
  ),
);
const list = fc
  .tuple(
    some(plainBlock, 3),
    fc.constantFrom('- ', '* ', '1. ', '7) '),
    fc.constantFrom('\n', '\n\n'),
  )
  .map(([items, lead, gap]) =>
    items.map((item) => lead + item.replaceAll('\n', `\n${' '.repeat(lead.length)}`)).join(gap),
  );
const block = fc.oneof(
  { arbitrary: plainBlock, weight: 4 },
  fc.constantFrom('[ref]: https://example.com/ref', 'No words: [](/x)'),
  list,
  list.map((text) => `- Above\n${text.replace(/^/gm, '  ')}`),
  fc.oneof(plainBlock, list).map((text) => text.replace(/^/gm, '> ')),
);
const textOf = (part: fc.Arbitrary<string>, gaps: string[]) =>
  some(fc.tuple(part, fc.constantFrom(...gaps)), 6).map((parts) => parts.flat().join(''));
const texts = textOf(block, ['\n\n', '\n\n\n', '\n \n', '\r\n\r\n']);
const untidyTexts = textOf(fc.oneof(block, typing), ['\n\n', '\n', '\n\n  ', '\r\n', '']);

const pageOf = (text: string) =>
  renderMarkdown(text, {
    drawMark: (mark) => `<figure>${JSON.stringify(mark)}</figure>`,
    playerLink: (id) => `/players/${id}`,
  }).replaceAll('</p>\n', '</p>');
const afresh = (doc: Node) => writeText(doc, readText(''));
const docOf = (...blocks: Node[]) => nodes.doc.create(null, blocks);

test('any text comes out of the editor as it went in', async () => {
  const holds = fc.property(untidyTexts, (text) => {
    const reading = readText(text);
    reading.doc.check();
    expect(writeText(reading.doc, reading)).toBe(text);
    // The blocks' own sources also add up to it, once the document is no longer the one that was read.
    if (reading.spans.length === 0) return;
    const copy = Node.fromJSON(schema, reading.doc.toJSON());
    const opened = docOf(...copy.children, nodes.paragraph.create());
    expect(writeText(opened, reading)).toBe(text);
  });
  await fc.assert(holds, RUNS);
});

test('written again from nothing but the document, a text makes the same page', async () => {
  const holds = fc.property(texts, (text) => {
    expect(pageOf(afresh(readText(text).doc))).toBe(pageOf(text));
  });
  await fc.assert(holds, RUNS);
});

test('changing one block leaves the source and the meaning of the others', async () => {
  const edits = fc.constantFrom('', 'New words', '- New item', '1. New item');
  const holds = fc.property(texts, fc.nat(), edits, (text, number, edit) => {
    const reading = readText(text);
    const { doc, spans } = reading;
    const index = number % spans.length;
    // Other blocks may take their links from a raw one.
    if (doc.child(index).type === nodes.raw) return;
    const edited = doc.copy(doc.content.replaceChild(index, readText(edit).doc.child(0)));
    const written = writeText(edited, reading);
    expect(pageOf(written)).toBe(pageOf(afresh(edited)));
    // A neighbour is written again only where it would otherwise run into a list or into code.
    for (const [other, { from, to }] of spans.entries()) {
      if (other !== index && !/^(\s|[-*] |\d[.)] )/.test(text.slice(from, to)))
        expect(written).toContain(text.slice(from, to));
    }
  });
  await fc.assert(holds, RUNS);
});

test('what is typed stays text, with the styles that it was given', async () => {
  const styles = fc.subarray([
    marks.link.create({ href: '/a(b)' }),
    ...[marks.strong, marks.em, marks.s, marks.code].map((type) => type.create()),
  ]);
  const run = fc.tuple(typing, styles).map(([text, given]) => schema.text(text, given));
  const content = some(fc.oneof({ arbitrary: run, weight: 4 }, fc.constant(null)), 6);
  const seen = (doc: Node) => {
    const letters: string[] = [];
    doc.descendants(({ text = '', marks: has, type, isBlock }) => {
      if (isBlock) letters.push(type.name);
      for (const letter of text.replace(/\s/g, ''))
        letters.push(`${letter} ${JSON.stringify(has)}`);
    });
    return letters;
  };
  const holds = fc.property(content, (parts) => {
    const runs = parts.map((part) => part ?? nodes.line_break.create());
    const doc = docOf(nodes.paragraph.create(null, Fragment.from(runs)));
    expect(seen(readText(afresh(doc)).doc)).toEqual(seen(doc));
  });
  await fc.assert(holds, RUNS);
});

test.each([
  '2*3*4',
  '1. Ann One',
  '<b>Plain</b>',
  '[[match 1]]',
  '# 1',
  '[a](b)',
  '&amp;',
  '+ one',
])('a page shows %s as it was typed', (typed) =>
  expect(pageOf(afresh(docOf(paragraphOf(typed))))).toBe(`<p>${escapeHtml(typed)}</p>`),
);

test('ordinary writing is stored as a person would type it', () => {
  const text = [
    '## A subhead',
    'Ann & Bea met (twice!) at 6:30, **here** and *there*: https://example.com/a_b.\nSo <b> it’s 11-9.',
    '- One\n  1. Two\n- [Three](player:cat-three)',
    '> Words.\n>\n> — Bea',
    '| A | B |\n| --- | --: |\n| 1 | 2 |',
    PICTURE,
    '[[match 1]]',
  ].join('\n\n');
  const { doc } = readText(text);
  expect(doc.children.map(({ type }) => type.name).join(' ')).toBe(
    'heading paragraph bullet_list blockquote table placed placed paragraph',
  );
  expect(afresh(doc)).toBe(text);
});

test('an address that is corrected leads to its new place', () => {
  const link = marks.link.create({ href: 'https://example.com/old', isBare: true });
  const doc = docOf(nodes.paragraph.create(null, schema.text('https://example.com/new', [link])));
  expect(afresh(doc)).toBe('https://example.com/new');
});

test('words after code whose fence was left open are not swallowed by it', () => {
  const reading = readText('```\ncode');
  const doc = docOf(reading.doc.child(0), paragraphOf('After'));
  expect(writeText(doc, reading)).toBe('```\ncode\n```\n\nAfter');
});

test('what the editor cannot hold is kept as its Markdown', () => {
  const { doc } = readText('See [](/x)\n\n> [ref]: /y\n\n[other]: /z');
  expect(
    doc.children.filter(({ type }) => type === nodes.raw).map((raw) => raw.textContent),
  ).toEqual(['See [](/x)', '> [ref]: /y', '[other]: /z']);
});
