import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { reviewPaste } from '../../../../src/server/intake/import-paste.ts';
import { seededApp } from '../../../support/test-app.ts';

const PLAYERS = ['Dee Four', 'Eve Five', 'Fay Six', 'Gia Seven', 'Hal Eight'];

/** Each match in parts, between which a decoration may fall. */
const RESULTS = [
  [
    '[1]',
    'Ann One',
    '(WAL)',
    'bt',
    '[9/16]',
    'Bea Two',
    '(WAL)',
    '11-4,',
    '9-11,',
    '11-6,',
    '12-10',
    '(50m)',
  ],
  ['Cat Three', '3-0', 'Dee Four', '11/7,', '11/8,', '11/9'],
  ['Eve Five', 'lost to', 'Fay Six', '11-7,', '4-11,', '2-5', 'ret.'],
  ['Gia Seven', 'bt', 'Hal Eight', 'w/o'],
];
const FIXTURES = [
  ['18:00', '[1]', 'Ann One', 'v', 'Cat Three', '(WAL)'],
  ['Fay Six', 'vs', 'Gia Seven', '7.30pm'],
];
const MATCHES = [...RESULTS, ...FIXTURES];
const FIRST_HEADING = "Women's Round 1, 2 May";
const SECOND_HEADING = 'Quarter-finals, 3 May';

const STRAYS =
  `*|†|**|!|?|...|-|/|,|:|#|→|🏆|[h2h]|(H2H 2-1)|(holder)|(aet)|(pic)|[photo]|(age 19)|(2019 champion)
|7|2030|No.4|#12|45%|£10|(c)|[a]|Live|Watch|Report|Upset|NEW|Sensation|Thriller|Update|Official|Match Point
|now|again|easily|in five|at last|and|or|not|via Reuters|www.example.org|@squash|#squash|1st|x2|¹`
    .split('|')
    .map((stray) => stray.trim());

/** Each means the quarter-finals of 3 May, or at least not the round and day above. */
const ODD_HEADINGS = [
  "Tomorrow's order of play: quarter-finals",
  'Quarter-finals (Friday)',
  'Quarter-finals, 03/05',
  'Quarter-finals, 5/3',
  'Quarter-finals',
  'QUARTERS - FRI',
  'Day 3: Last 8',
  'Next round',
  'Coming up on the 3rd, the next round:',
  'the quarter-finals are on friday',
  'Quarter-finals 3/5 - 4/5',
  'Friday night is quarter-final night',
  'Last Eight (Day Three)',
  'Quater Finals, 3 Mai',
  'Cuartos de final, 3 de mayo',
  '*** Quarter-Finals *** Friday 3rd ***',
];
const STRAY_LINES = [
  'Advertisement',
  'Second Seed Beats Home Favourite',
  'One Stuns Two In Thriller',
  'Three beats Four to reach the next stage',
  'Photo: A. Snapper',
  'Tickets from £15, doors open 11-30',
  'Share | Tweet | Email',
  '2',
  '-----',
];

const place = { match: fc.nat(MATCHES.length - 1), at: fc.nat(12) };
const decoration = fc.oneof(
  fc.record({ ...place, insert: fc.constantFrom(...STRAYS), glued: fc.boolean() }),
  fc.record({ ...place, insert: fc.constant('\n'), glued: fc.constant(false) }),
);
const decorations = fc.record({
  marks: fc.array(decoration, { maxLength: 4 }),
  heading: fc
    .constantFrom(SECOND_HEADING, SECOND_HEADING, ...ODD_HEADINGS)
    .chain((odd) => fc.constantFrom(SECOND_HEADING, odd)),
  stray: fc.option(fc.record({ above: place.match, text: fc.constantFrom(...STRAY_LINES) })),
});
type Decorations = typeof decorations extends fc.Arbitrary<infer Value> ? Value : never;

/** The text's lines, each with the match that it is part of. */
function paste({ marks, heading, stray }: Decorations) {
  const lines: { text: string; match?: number }[] = [{ text: FIRST_HEADING }];
  for (const [match, clean] of MATCHES.entries()) {
    const parts = clean.map((part) => ` ${part}`);
    for (const { at, insert, glued } of marks.filter((mark) => mark.match === match)) {
      const isGlued = glued && !/^[\p{L}\d]/u.test(insert);
      parts.splice(at % (parts.length + 1), 0, isGlued ? insert : ` ${insert} `);
    }
    if (match === RESULTS.length) lines.push({ text: heading });
    if (stray?.above === match) lines.push({ text: stray.text });
    lines.push(
      ...parts
        .join('')
        .split('\n')
        .map((text) => ({ text, match })),
    );
  }
  return lines;
}

test('a decorated line is read as the clean one was, or is asked about or reported', async () => {
  const { store, owner } = await seededApp();
  for (const name of PLAYERS) await owner.savePlayer({ name, gender: 0 });
  const review = (lines: { text: string }[]) =>
    reviewPaste(store, { tourn_id: 1, text: lines.map(({ text }) => text).join('\n') });
  const meaning = (match: ReturnType<typeof review>['matches'][number]) => {
    const { draw, round, date, time, court, result, players } = match;
    const who = players.map(({ id_name, seed, country }) => [id_name, seed, country]);
    return { draw, round, date, time, court, result, who };
  };
  const clean = review(paste({ marks: [], heading: SECOND_HEADING, stray: null }));
  expect(clean).toMatchObject({ doubts: [], problems: [], skipped: [] });
  expect(clean.matches).toHaveLength(MATCHES.length);

  const property = fc.property(decorations, (chosen) => {
    const lines = paste(chosen);
    const { matches, doubts, problems, skipped } = review(lines);
    const matchAt = ({ line }: { line: number }) => lines[line - 1]?.match;
    const shown = lines.map(({ text }) => text).join('\n');
    const isFlagged = ({ line }: { line: number }) =>
      [...doubts, ...problems].some((flag) => flag.line === line);

    for (const match of matches.filter((each) => !isFlagged(each))) {
      const expected = clean.matches[matchAt(match) ?? -1];
      expect(meaning(match), shown).toEqual(expected && meaning(expected));
    }
    const accounted = new Set([...matches, ...skipped].map(matchAt));
    for (const index of MATCHES.keys()) expect(accounted, shown).toContain(index);
  });
  await fc.assert(property, { seed: 10, numRuns: 300 });
});
