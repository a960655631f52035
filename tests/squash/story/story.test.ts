import { expect, test } from 'vitest';
import { storyAsMarkdown, storyOf } from '../../../src/squash/story/index.ts';
import { surnameOf } from '../../../src/squash/story/surnames.ts';
import { renderMarkdown } from '../../../src/views/markdown.ts';
import {
  fixture,
  lastMatchOf,
  player,
  tournament,
  win,
  type MatchSketch,
  type Setting,
} from '../../support/archive.ts';

function told(matches: MatchSketch[], setting?: Setting) {
  const { archive, match } = lastMatchOf(matches, setting);
  const story = storyOf(archive, match);
  const pieces = story.paragraphs.flat();
  return { ...story, lead: pieces[0]!, text: pieces.map(({ text }) => text).join(' ') };
}

test.each([
  ['Ann One', 'One'],
  ['Ann El One', 'El One'],
  ['Ann van der One', 'van der One'],
  ['Ann-Bea O’One', 'O’One'],
  ['One Ann Bea', 'One Ann Bea'],
  ['Ann One Jr', 'Ann One Jr'],
  ['Player 12', 'Player 12'],
  ['Ann', 'Ann'],
])('%s is %s after the first mention', (name, surname) => {
  expect(surnameOf(name)).toBe(surname);
});

test('a name is given in full once, but always where a sister is in the draw', () => {
  const matches = [win('Semi Final', 'bea', 'cat'), fixture('Final', 'ann', 'bea')];
  expect(told(matches).text.match(/Bea Two/g)).toHaveLength(1);
  const { headline, text } = told(matches, { players: [player('cat', { name: 'Cat Two' })] });
  expect(headline).toContain('Bea Two');
  expect(`${headline} ${text}`.replace(/(Bea|Cat) Two/g, '')).not.toContain('Two');
});

test('a name that may begin with the family’s is kept whole', () => {
  const players = [player('ann', { name: 'One Ann', country: 'HKG' })];
  expect(told([fixture('Final', 'ann', 'bea')], { players }).headline).toMatch(/^One Ann and Two /);
});

const REMATCH = [win('Final', 'ann', 'bea'), fixture('Semi Final', 'ann', 'bea', { tourn_id: 2 })];

test('a headline tells of a defeat only once it cannot be fresh', () => {
  const endingOn = (end_date: string) =>
    told(REMATCH, { tournaments: [tournament(2, { end_date })] });
  const [soon, later] = [endingOn('2021-06-17'), endingOn('2021-09-17')];
  expect([soon.lead.claim, later.lead.claim]).toEqual(['revenge:bea', 'revenge:bea']);
  expect(later.headline).not.toContain(' v ');
  expect(soon.headline).toBe('Ann One v Bea Two');
});

test('a meeting that the owner hid is not told', () => {
  const [first, rematch] = REMATCH;
  const { text } = told([first!, { ...rematch!, hidden_facts: ['head-to-head'] }]);
  expect(text).not.toMatch(/3-0|head-to-head/);
});

test('a typed holder defends the title, under any spelling, and outranks last year’s final', () => {
  const named = (holders: object) => ({
    tournaments: [
      tournament(1, { name: 'Harbour Open 2021' }),
      tournament(2, { name: 'Harbour Open 2022', holders }),
    ],
  });
  const matches = [
    win('Final', 'ann', 'cat'),
    fixture('Quarter Final', 'ann', 'bea', { tourn_id: 2 }),
  ];
  expect(told(matches, named({})).headline).toBe('One opens title defence against Two');
  expect(told(matches, named({ women: 'BEA TWO' })).headline).toBe(
    'Two opens title defence against One',
  );
  expect(told(matches, named({ women: 'Dee Four' })).text).not.toMatch(/defen/i);
});

test('a forecast against the head-to-head says why', () => {
  const { lead, text, headline } = told([
    ...[1, 2, 3].map((tourn_id) =>
      win('Final', 'ann', 'bea', { tourn_id, score: '12-10, 2-11, 12-10, 2-11, 12-10' }),
    ),
    win('Semi Final', 'bea', 'cat', { tourn_id: 4, score: '11-0, 11-0, 11-0' }),
    win('Semi Final', 'ann', 'dee', { tourn_id: 4 }),
    fixture('Final', 'ann', 'bea', { tourn_id: 4 }),
  ]);
  expect(headline).toMatch(/tipped|backed|threat|Tide|favoured|Form points|chance|harder/);
  expect(lead).toMatchObject({ evidence: [1, 2, 3], figures: { losses: 3 } });
  expect(text).toContain('head-to-head');
  expect(text).toContain('her results against everyone else');
});

test('the stakes are as of the round, whatever has been played since', () => {
  const semis = (isPlayed: boolean) =>
    told([
      win('Quarter Final', 'ann', 'eve'),
      ...(isPlayed
        ? [
            win('Final', 'bea', 'dee'),
            win('Semi Final', 'dee', 'cat'),
            win('Semi Final', 'bea', 'ann'),
          ]
        : [fixture('Semi Final', 'cat', 'dee'), fixture('Semi Final', 'ann', 'bea')]),
    ]);
  expect(semis(false).text).toContain('Cat Three or Dee Four');
  expect(semis(false).text).toMatch(/chance of/);
  expect(semis(true)).toEqual(semis(false));
});

test('a name stays text in a first draft', () => {
  const name = '*Ann* [x](y) <b>One';
  const story = told([fixture('Final', 'ann', 'bea')], { players: [player('ann', { name })] });
  expect(renderMarkdown(storyAsMarkdown(story))).toContain('*Ann* [x](y) &lt;b&gt;One');
});

test('with no story, the headline is the two names, and the text introduces them', () => {
  const entry = { country_one: 'EGY', country_two: 'USA', rank_one: 3, rank_two: 12 };
  const { headline, text } = told([fixture('Quarter Final', 'ann', 'bea', entry)]);
  expect(headline).toBe('Ann One v Bea Two');
  expect(text).toContain('Egypt’s world No 3 Ann One');
  expect(text).toContain('world No 12 Bea Two of the United States');
  expect(
    told([fixture('Quarter Final', 'ann', 'bea', { ...entry, country_two: 'EGY' })]).text,
  ).toContain('her world No 12 compatriot Bea Two');
});

test('last year’s beaten finalist is a story, under the series’ name', () => {
  const tournaments = [1, 2].map((id) => tournament(id, { name: `Harbour Open ${2020 + id}` }));
  const against = (rival: string) =>
    told([win('Final', 'cat', 'ann'), fixture('Quarter Final', 'ann', rival, { tourn_id: 2 })], {
      tournaments,
    });
  expect(against('bea').lead.text).toBe(
    'Ann One lost last year’s Harbour Open final to Cat Three, and starts again against Bea Two.',
  );
  expect(against('cat').headline).toBe('Three and One in repeat of last year’s final');
});

test('a long match is told beside the rival’s short one, whatever the angle and though the rest is untimed', () => {
  const matches = [
    win('Quarter Final', 'ann', 'cat', { minutes: 100 }),
    win('Quarter Final', 'bea', 'dee', { minutes: 29 }),
    fixture('Semi Final', 'ann', 'bea'),
  ];
  const minutes = /100 minutes in the quarter-finals, and (Bea )?Two for only 29\./;
  expect(told(matches, { tournaments: [tournament(1, { tFormat: '32' })] }).text).toMatch(minutes);
  const finals = [
    ...matches.slice(0, 2).map((each) => ({ ...each, rndName: 'Semi Final' })),
    fixture('Final', 'ann', 'bea'),
  ];
  const defence = told(finals, { tournaments: [tournament(1, { holders: { women: 'Ann One' } })] });
  expect(defence.lead.claim).toBe('holder:ann');
  expect(defence.text).toMatch(/But One was on court for 100 minutes/);
});

/** Ann has won two titles of a tier, and now plays Bea at an event of another. */
function afterTitles(tier: string, here: string, more: MatchSketch[] = []) {
  const names = ['Harbour Open', 'Lakeside Classic', 'Hill Cup', 'Valley Masters'];
  const tournaments = names.map((name, at) =>
    tournament(at + 1, { name, end_date: `2021-0${2 * at + 1}-10`, tier: at === 3 ? here : tier }),
  );
  const titles = [1, 2].map((tourn_id) => win('Final', 'ann', 'cat', { tourn_id }));
  return told([...titles, ...more, fixture('Quarter Final', 'ann', 'bea', { tourn_id: 4 })], {
    tournaments,
  });
}

test('titles are a story only if they are big, and not far below this event', () => {
  expect(afterTitles('Gold', 'Platinum').lead.text).toContain('two Gold titles');
  expect(afterTitles('Challenger 5', 'Challenger 5').headline).toBe('Ann One v Bea Two');
  expect(afterTitles('Bronze', 'Platinum').headline).toBe('Ann One v Bea Two');
  expect(afterTitles('Challenger 5', 'Platinum').text).not.toMatch(/titles/);
});

test('the rival’s title is marked as a turn', () => {
  const { text } = afterTitles('Gold', 'Gold', [win('Final', 'bea', 'dee', { tourn_id: 3 })]);
  expect(text).toMatch(/two Gold titles.* But Two won the 2021 Hill Cup, at Gold level\./);
});

test('a long rivalry does not open with digits', () => {
  for (const round of ['Quarter Final', 'Semi Final', 'Final']) {
    const meetings = Array.from({ length: 10 }, (_, n) =>
      win('Semi Final', n % 2 ? 'ann' : 'bea', n % 2 ? 'bea' : 'ann', { tourn_id: n + 1 }),
    );
    const { lead } = told([...meetings, fixture(round, 'ann', 'bea', { tourn_id: 12 })]);
    expect(lead.text).toMatch(/^[A-Z].* 10 meetings/);
  }
});
