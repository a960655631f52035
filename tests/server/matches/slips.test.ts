import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { followCalendar } from '../../../src/server/clock-work.ts';
import { recordView } from '../../../src/views/record/record.ts';
import { allPages } from '../../../src/views/routes.ts';
import { toSite } from '../../../src/views/site.ts';
import { seededApp, testApp } from '../../support/test-app.ts';

const DAY = '2030-05-03';
/** The match is at 19:00 in Cairo, which is 16:00 in UTC. */
const [EARLY, BEFORE, DURING, AFTER] = ['02T05:00', '03T15:00', '03T16:20', '03T17:00'].map(
  (moment) => `2030-05-${moment}Z`,
) as [string, string, string, string];
const NAMES = { ann: 'Ann One', bea: 'Bea Two' };
const IDS = { ann: 'ann-one', bea: 'bea-two' };
const SCORE = '11-8, 9-11, 11-4, 11-6';

const side = fc.constantFrom('ann' as const, 'bea' as const);
const way = fc.constantFrom('editor', 'paste', 'file');
const pick = fc.constantFrom(null, '3-1 One', '3-0 Two');
const story = fc.record({
  start: fc.constantFrom(`${DAY} 19:00`, `${DAY} 19:00`, DAY, null),
  picks: fc.tuple(pick, pick, pick),
  winner: side,
  slip: fc.constantFrom('day', 'match', 'winner'),
  wrongDay: fc.constantFrom('2030-05-02', '2030-05-04'),
  strayWinner: side,
  ways: fc.tuple(way, way),
});
type Story = typeof story extends fc.Arbitrary<infer Value> ? Value : never;

/** Calendars count their revisions and feeds date their edits, so a slip does show in those. */
const SHOWS_EDITS = /\.ics$|\.xml$|^\/release\.json$|^\/_redirects$/;

/** Plays a match's story out, with its slip or without, and gives the site at each stage. */
async function playOut(told: Story, hasSlip: boolean) {
  const { start, picks, winner, wrongDay, strayWinner, ways } = told;
  const slip = hasSlip && told.slip;
  const { store, owner, visitor, addMatch, setClock } = await seededApp();
  await owner.saveTournament({ tourn_id: 1, city: 'Cairo', country: 'EGY' });
  const { id } = await addMatch({ rndName: 'Quarter Final', date_time: start });
  const day = start && DAY;
  const other = (one: Story['winner']) => (one === 'ann' ? 'bea' : 'ann');

  async function sent(reply: ReturnType<typeof owner.post>) {
    expect((await reply).body.error).toBeUndefined();
  }
  const save = (fields: object) => sent(owner.saveMatch({ id, ...fields }));
  function enter(by: string, won: Story['winner'], on: string | null, score = SCORE) {
    const [first, second] = [NAMES[won], NAMES[other(won)]];
    if (by === 'editor') {
      const date_time = on ? start!.replace(DAY, on) : undefined;
      return save({ result: { winner: IDS[won], score }, date_time });
    }
    if (by === 'paste') {
      const text = `${on ?? ''}\nQuarter-finals\n${first} bt ${second} ${score}`;
      return sent(owner.post('/api/paste/confirm', { text, tourn_id: 1 }));
    }
    const row = `1,Quarter Final,${on ?? ''},${first},${second},"${score}"`;
    return sent(owner.post('/api/import', `tourn_id,round,date,winner,loser,score\n${row}`));
  }
  const stages: unknown[] = [];
  async function look() {
    await followCalendar(store);
    const site = toSite(await visitor.read('/api/snapshot'));
    const pages = allPages(site).filter(({ file }) => !SHOWS_EDITS.test(file));
    const views = Object.fromEntries(pages.map(({ file, view }) => [file, view(site)]));
    stages.push(JSON.parse(JSON.stringify(views)));
    return recordView(site);
  }

  if (picks[0]) await save({ predictionString: picks[0] });
  setClock(EARLY);
  if (slip === 'match') {
    // With no start to go by, a cleared result whose winner does win may have been real.
    await enter(ways[0], start ? strayWinner : other(winner), null, '11-1, 11-2, 11-3');
    await save({ result: null });
  }
  setClock(BEFORE);
  if (picks[1]) await save({ predictionString: picks[1] });
  await look();
  setClock(DURING);
  if (picks[2]) await save({ predictionString: picks[2] });
  setClock(AFTER);
  if (slip === 'day' && day) await enter(ways[0], winner, wrongDay);
  if (slip === 'winner') await enter(ways[0], other(winner), day);
  await enter(ways[1], winner, day);
  return { record: await look(), stages };
}

test('a slip and its correction leave every page as if it had never been made', async () => {
  await fc.assert(
    fc.asyncProperty(story, async (told) => {
      expect(await playOut(told, true)).toEqual(await playOut(told, false));
    }),
    { seed: 22, numRuns: 20, endOnFailure: true },
  );
}, 60_000);

const TIMED = { start: `${DAY} 19:00`, winner: 'ann', strayWinner: 'bea', wrongDay: '2030-05-02' };

test('a late pick stays late after its result is pasted under the wrong day, and corrected', async () => {
  const told = { ...TIMED, picks: [null, null, '3-1 One'], slip: 'day', ways: ['paste', 'paste'] };
  const { record } = await playOut(told as Story, true);
  expect(record).toMatchObject({ lateCount: 1, withdrawnCount: 0 });
});

test('a result on the wrong match, once cleared, leaves its picks open', async () => {
  const told = {
    ...TIMED,
    picks: ['3-0 Two', '3-1 One', null],
    slip: 'match',
    ways: ['editor', 'file'],
  };
  const { record } = await playOut(told as Story, true);
  expect(record).toMatchObject({ lateCount: 0, withdrawnCount: 0 });
  expect(record.picks?.overall[0]?.right).toBe('1 of 1');
});

test.each([
  ['2030-04-03', 'file'],
  ['2030-06-03', 'file'],
  ['2030-06-03', 'editor'],
])('dates that nobody stated shrink again once %s is corrected in the %s', async (wrong, by) => {
  const { owner, store } = testApp();
  const fileWith = (day: string) => `tournament,draw,round,date,winner,loser
Test Open 2030,women,Semi Final,2030-05-02,Ann One,Cat Three
Test Open 2030,women,Semi Final,${day},Bea Two,Dee Four
Test Open 2030,women,Final,2030-05-04,Ann One,Bea Two`;
  const dates = () => [store.tournaments.get(1)?.start_date, store.tournaments.get(1)?.end_date];
  await owner.post('/api/import', fileWith(DAY));
  await owner.post('/api/import', fileWith(wrong));
  expect(dates()).toContain(wrong);
  if (by === 'file') await owner.post('/api/import', fileWith(DAY));
  else await owner.saveMatch({ id: 2, date_time: DAY });
  expect(dates()).toEqual(['2030-05-02', '2030-05-04']);
});
