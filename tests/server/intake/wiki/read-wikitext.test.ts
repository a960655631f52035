import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { ApiError } from '../../../../src/api/errors.ts';
import { Questions } from '../../../../src/server/intake/plan/questions.ts';
import { isWikitext, readWikitext } from '../../../../src/server/intake/wiki/read-wikitext.ts';
import { bracket, group, QUAY_FINALS, QUAY_OPEN, type Lines } from '../../../support/wikitext.ts';

const read = (text: string) => readWikitext(text, { draw: 'women' });

const told = (text: string) =>
  read(text).matches.map(({ round, entrants, result }) => {
    const [one, two] = result?.winner === 1 ? entrants.toReversed() : entrants;
    const words = [`${round}:`, one?.name, result ? 'bt' : 'v', two?.name, result?.score];
    return [...words, result?.status === 'played' ? '' : result?.status].filter(Boolean).join(' ');
  });

const placesIn = (text: string) =>
  read(text).draws.map(({ places }) =>
    places.map((place) =>
      place && place !== 'bye' ? [place.name, place.seed, place.country].join(' ').trim() : place,
    ),
  );

test('sections join into one draw, with byes, open places, full names, seeds and countries', () => {
  expect(read(QUAY_OPEN).draws.map(({ draw }) => draw)).toEqual(['women', 'men']);
  expect(placesIn(QUAY_OPEN)).toEqual([
    ['Ann One 1 NZL', 'bye', 'Bea Two WC GER', 'Cat Three Q'].concat([
      'Eve Five',
      'Dee Four  SUI',
      'bye',
      'Fay Six 2',
    ]),
    ['Al First 1', 'bye', 'Bo Second', 'Cy Third', 'Dan Fourth', null, 'bye', 'Ed Fifth 2'],
  ]);
});

test('each match is read once, from the side of its winner, and qualifying is set apart', () => {
  expect(told(QUAY_OPEN)).toEqual([
    'Qualifying Final: Cat Three bt Gil Seven 11-9, 11-9, 11-9',
    'Quarter Final: Bea Two bt Cat Three 11-1, 11-2, 11-3',
    'Semi Final: Ann One bt Bea Two 11-4, 9-11, 11-6, 8-11, 12-10',
    'Quarter Final: Dee Four bt Eve Five walkover',
    'Semi Final: Dee Four bt Fay Six 11-5, 2-1 retired',
    'Final: Dee Four bt Ann One 11-5, 3-11, 11-7, 11-9',
    'Third Place: Bea Two bt Fay Six 11-1, 11-2, 11-3',
    'Quarter Final: Bo Second v Cy Third',
  ]);
  expect(read(QUAY_OPEN).notes).toEqual([]);
});

const final = (ann: string, bea: string, games = 5) =>
  bracket({ '1-1': ['[[Ann One]]', ann], '1-2': ['[[Bea Two]]', bea] }, [], games);

test.each([
  ['11 11', '3 4', 5, 'Ann One v Bea Two'],
  ['11 11 5', '3 4 3', 5, 'Ann One v Bea Two'],
  ['11 11', '3 4', 3, 'Ann One bt Bea Two 11-3, 11-4'],
  ['1', '3', 1, 'Bea Two bt Ann One 3-1'],
  ['11 r', '3', 5, 'Bea Two bt Ann One 3-11 retired'],
  ['7<sup>7</sup> 0', '6<sup>4</sup> 0<sup>r</sup>', 3, 'Ann One bt Bea Two 7-6 retired'],
])('with no bold, %s against %s in %i columns is %s', (ann, bea, games, expected) => {
  expect(told(final(ann, bea, games))).toEqual([`Final: ${expected}`]);
});

test('a result that the article contradicts is left out and reported', () => {
  const boldLoser = final('11 11 11', '1 2 3').replace('[[Bea Two]]', "'''[[Bea Two]]'''");
  expect(told(boldLoser)).toEqual(['Final: Ann One v Bea Two']);
  expect(read(boldLoser).notes.at(-1)?.message).toContain('shows each player winning');

  const rescored = QUAY_OPEN.replace('RD1-score1-1=11', 'RD1-score1-1=12');
  expect(read(rescored).notes[0]?.message).toContain('gives the score as 12-4');
});

test('impossible scores are kept, and reported once', () => {
  const { notes, matches } = read(QUAY_OPEN.replaceAll('=11', '=21'));
  expect(matches.filter(({ result }) => result?.score)).toHaveLength(6);
  expect(notes.map(({ message }) => message)).toEqual([expect.stringMatching(/^6 scores, such/)]);
});

test('opening matches that are numbered without gaps go under the places that they feed', () => {
  const lines: Lines = {
    ...{ '1-1': ['Bea Two'], '1-2': ['Cat Three'], '1-3': ['Dee Four'], '1-4': ['Eve Five'] },
    ...{ '2-1': ['Ann One'], '2-2': [''], '2-3': [''], '2-4': ['Fay Six'], '3-1': [''] },
  };
  expect(placesIn(bracket(lines))).toEqual([
    ['Ann One', 'bye', 'Bea Two', 'Cat Three', 'Dee Four', 'Eve Five', 'bye', 'Fay Six'],
  ]);
});

test.each([
  ['3–9 March 2030', '2030-03-03', '2030-03-09'],
  ['March 3–9, 2030', '2030-03-03', '2030-03-09'],
  ['28 February - 5 March', '2030-02-28', '2030-03-05'],
  ['{{Start date|2030|3|3}} – {{End date|2030|03|09|df=y}}', '2030-03-03', '2030-03-09'],
  ['30–31 February', undefined, undefined],
  ['Spring', undefined, undefined],
])('the infobox dates "%s" run from %s to %s', (dates, startDate, endDate) => {
  const text = `{{Infobox event|2030|Quay Open|dates=${dates}}}\n${final('', '')}`;
  expect(read(text).tournament).toEqual({ name: 'Quay Open 2030', startDate, endDate });
});

test('the title names the tournament and the draw, and without one the draw is asked for', () => {
  const credit = { title: "2030 Quay Open – Women's singles", url: 'https://wiki.example/Q' };
  expect(readWikitext(final('', ''), { credit }).matches).toMatchObject([
    { tournament: { name: 'Quay Open 2030' }, draw: 'women' },
  ]);
  expect(() => readWikitext(final('', ''))).toThrow('Is this the men’s draw or the women’s?');
});

test('groups and a bracket of four are read, with a reserve after the player whom she replaces', () => {
  expect(told(QUAY_FINALS).toSpliced(6, 5)).toEqual([
    'Pool Round 1: Ann One bt Cat Three 4-11, 2-0 retired',
    'Pool Round 1: Bea Two bt Dee Four 11-4, 11-5',
    'Pool Round 2: Ann One bt Dee Four 11-4, 11-5',
    'Pool Round 2: Bea Two bt Ida Nine 11-4, 11-5',
    'Pool Round 3: Ann One bt Bea Two 9-11, 11-4, 11-5',
    'Pool Round 3: Dee Four bt Ida Nine walkover',
    'Pool Round 3: Hal Eight bt Gia Seven 2-1',
    'Semi Final: Ann One bt Fay Six 11-1, 11-2',
    'Semi Final: Eve Five bt Bea Two 11-3, 11-4',
    'Final: Eve Five bt Ann One 11-5, 11-6',
  ]);
  const { draws, groups } = read(QUAY_FINALS);
  expect(draws).toEqual([]);
  expect(groups[0]?.groups.map(({ name, players }) => [name, players[2]?.name])).toEqual([
    ['A', 'Ida Nine'],
    ['Blue', 'Gia Seven'],
  ]);
});

const FOUR = ['Ann One', 'Bea Two', 'Cat Three', 'Dee Four'];

test.each([
  ['|2v1=4–11, 5–11', ['Pool Round 1: Ann One bt Bea Two 11-4, 11-5']],
  ["|1v2='''2–0 (11–4, 11–5)'''", ['Pool Round 1: Ann One bt Bea Two 11-4, 11-5']],
  ["|1v2='''11–4, 11–5''' |2v1=11–4, 11–5", []],
  ['|1v2=11–4, 3–2', []],
  ['|1v2=12-11 |2v1=14:30', []],
])('the cells %s give %j, or else are reported', (cells, expected) => {
  const text = group('Group A', FOUR).replace('}}', `${cells}}}`);
  expect(told(text)).toEqual(expected);
  expect(read(text).notes).toHaveLength(1);
});

test.each([3, 5, 6])('nobody in a group of %i plays twice in a round', (size) => {
  const names = [...FOUR, 'Eve Five', 'Fay Six'].slice(0, size);
  const pairs = names.flatMap((_, a) => names.slice(0, a).map((_, b) => `${a + 1}v${b + 1}`));
  const text = group('Pool A', names, Object.fromEntries(pairs.map((key) => [key, '2–0'])));
  const outings = read(text).matches.flatMap(({ round, entrants }) =>
    entrants.map(({ name }) => `${round} ${name}`),
  );
  expect(new Set(outings).size).toBe(size * (size - 1));
});

function asked(text: string, answers = {}) {
  const questions = new Questions(answers);
  const { matches } = readWikitext(text, { draw: 'women', questions });
  return { open: questions.open.map(({ kind }) => kind), matches };
}

test('a match of a shared row that names neither player is asked about', () => {
  const text = group('Group A', FOUR.with(0, 'Ann One<br>Ida Nine'), { '1v2': '2–0' });
  expect(asked(text)).toEqual({ open: ['reserve'], matches: [] });
  expect(asked(text, { reserve: 'Ida Nine' }).matches[0]?.entrants[0].name).toBe('Ida Nine');
});

const against = (cell: string) => bracket({ '1-1': [cell], '1-2': ['Bea Two'] });

test.each([
  '{{NZL|Ziel=Ann One}}',
  "'''{{NZL|Ann One (Spielerin)|A. One}}'''",
  '{{NZL|#}} [[Ann One]]',
  '{{NZL|name=New Zealand}} Ann One',
])('%s is Ann One of New Zealand', (cell) => {
  expect(asked(against(cell))).toMatchObject({
    open: [],
    matches: [{ entrants: [{ name: 'Ann One', country: 'NZL' }, {}] }],
  });
});

test.each([
  '{{Player|Ann One}}',
  '{{Spieler|Ann|One}}',
  '{{flagicon|NZL|Ann One}}',
  '<s>Ann One</s>',
])('the place %s is asked about', (cell) => {
  expect(asked(against(cell))).toEqual({ open: ['unread_place'], matches: [] });
  const { matches } = asked(against(cell), { unread_place: 'player' });
  expect(matches[0]?.entrants[0].name).toBe('Ann One');
});

test.each(['{{flagicon|ITA|size=20px}}', '{{ITA|#}}', 'Qualifier', '(TBD)', '&nbsp;', '—'])(
  'the place %s is plainly open',
  (cell) => expect(asked(against(cell))).toEqual({ open: [], matches: [] }),
);

test('a plate is left out and reported', () => {
  const { matches, notes } = read(`${QUAY_OPEN}\n===Plate===\n${final('11 11 11', '1 1 1')}`);
  expect(matches).toHaveLength(8);
  expect(notes[0]?.message).toBe('The bracket under "Plate" was left out.');
});

test('a table that quotes a bracket is still a table', () => {
  expect(isWikitext('winner,loser,summary\nAnn One,Bea Two,| RD1-team1=x')).toBe(false);
  expect(isWikitext(`The open, whose winner is unknown.\n${QUAY_OPEN}`)).toBe(true);
});

test.each([
  ['no bracket', '{{Infobox}} Words.', 'has no bracket'],
  ['a bracket cut short', QUAY_OPEN.slice(0, -10), 'never ends'],
  ['a missing half', QUAY_OPEN.replace(/===Top[^]*(?====Bottom)/, ''), "don't join"],
  ['two unheaded draws', `==Final==\n${final('', '').repeat(2)}`, 'More than one bracket ends'],
  ['a huge place', '{{b|RD1-team9999=Ann One}}', 'at most 128 places'],
  ['too many rounds', '{{b|RD9-team1=Ann One}}', 'at most 128 places'],
  ['deep nesting', '{{'.repeat(500_000), 'nested more than 40 deep'],
  ['endless parameters', `{{b${'|'.repeat(1_000_000)}}}`, 'at most 200,000'],
  ['unclosed footnotes', '<ref>'.repeat(400_000), 'has no bracket'],
  ['too much text', 'x'.repeat(3_000_000), 'at most 2 MB'],
])('%s is refused', (_, text, cause) => {
  expect(() => read(text)).toThrow(cause);
});

test('however an article is damaged, it is read as a draw or refused', async () => {
  const scrap = fc.constantFrom(
    ...['{{', '}}', '[[', ']]', '|', '=', "'''", '\n==', '<ref>', '<!--', '<sup>', '&#xD800;'],
    ...['|RD3-team7=Hal Eight', '|RD1-score1-5=r', '|RD7-team2=', '|3rd-seed1=', '&#0;', '\n'],
  );
  const edit = fc.tuple(fc.nat(QUAY_OPEN.length), fc.nat(30), fc.oneof(scrap, fc.string()));
  let readCount = 0;
  const holds = fc.property(fc.array(edit, { maxLength: 12 }), (edits) => {
    const text = edits.reduce(
      (whole, [at, cut, put]) => whole.slice(0, at) + put + whole.slice(at + cut),
      QUAY_OPEN,
    );
    try {
      const { draws, matches } = read(text);
      readCount++;
      for (const { places } of draws) expect(Math.log2(places.length) % 1).toBe(0);
      for (const { round, entrants } of matches)
        expect([round, ...entrants.map(({ name }) => name)]).not.toContain('');
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
    }
  });
  await fc.assert(holds, { seed: 11, numRuns: 400 });
  expect(readCount).toBeGreaterThan(100);
});

test('the infobox gives a venue, prize money and a tier that has a level', () => {
  const billing = 'venue=[[Quay Hall]]|prize_money=$50,000|level=G2|category=[[PSA Tour|Bronze]]';
  const text = `{{Infobox event|2030|Quay Open|${billing}}}\n${final('', '')}`;
  const expected = { venue: 'Quay Hall', prizeMoney: '$50,000', tier: 'Bronze' };
  expect(read(text).tournament).toMatchObject(expected);
});
