import * as fc from 'fast-check';
import { addDays } from '../../src/squash/time/venue-day.ts';
import { fixture, player, SCORES, snapshotOf, tournament, type MatchSketch } from './archive.ts';

/* Three tournaments of the same eight players: one long over, and two that run back to back. */

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay', 'gil', 'hal'];
const GROUP_ROUNDS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
];
const FIRST_DAY = '2021-06-05';
const MOST_MATCHES = 15;

const eachMatch = <Value>(value: fc.Arbitrary<Value>) =>
  fc.array(value, { minLength: MOST_MATCHES, maxLength: MOST_MATCHES });

const events = fc.record({
  kind: fc.constantFrom('stored draw', 'no stored draw', 'groups'),
  isDated: fc.boolean(),
  field: fc.shuffledSubarray(PLAYERS, { minLength: PLAYERS.length }),
  matches: eachMatch(
    fc.record({ firstWins: fc.boolean(), isWritten: fc.boolean(), isPicked: fc.boolean() }),
  ),
  /** How many of today's matches are still to be played. */
  toPlay: fc.constantFrom(0, 0, 0, 1),
});

export const liveTours = fc.record({
  events: fc.tuple(events, events, events),
  /** The days from one's final to the other's first round. */
  gap: fc.integer({ min: 0, max: 2 }),
  /** Today, in days since the first of the two began. */
  day: fc.integer({ min: 0, max: 7 }),
});

type Made<Of> = Of extends fc.Arbitrary<infer Value> ? Value : never;
type Event = Made<typeof events>;

const lengthOf = ({ kind }: Event) => (kind === 'groups' ? 5 : 3);

/** A round a day, up to today. `swaps` turns round each unknown result, and changes each fresh report. */
function play(id: number, event: Event, start: string, today: string, swaps: boolean) {
  const { kind, field, isDated } = event;
  const end = addDays(start, lengthOf(event) - 1);
  const isFresh = today <= addDays(end, 2);
  const matches: MatchSketch[] = [];
  const laterPairings: number[] = [];
  const unknownResults: number[] = [];
  let [day, place] = [start, 0];

  /** Gives each match's winner, where it has one. */
  function round(name: string, players: (string | undefined)[], isSetAhead = false) {
    const isUnknown = isFresh && (day >= today || name === 'Final');
    const winners = Array.from({ length: players.length / 2 }, (_, at) => {
      const [one, two] = players.slice(2 * at);
      const { firstWins, isWritten, isPicked } = event.matches[place++]!;
      if (!one || !two) return undefined;
      const isPlayed = day < today || (day === today && at >= event.toPlay);
      const isSwapped = swaps && isUnknown;
      const winner = isPlayed ? (firstWins !== isSwapped ? one : two) : undefined;
      const scores = kind === 'groups' && name !== 'Final' ? ['2-0', '2-1'] : ['3-0', '3-1'];
      const score = SCORES[scores[Number(isSwapped)]!];
      const [morning, evening] = [`${addDays(day, -1)}T21:00:00Z`, `${day}T20:00:00Z`];
      if (day > today && !isSetAhead) laterPairings.push(100 * id + place);
      if (winner && isUnknown) unknownResults.push(100 * id + place);
      matches.push(
        fixture(name, one, two, {
          id: 100 * id + place,
          tourn_id: id,
          ...(isDated && { date_time: `${day} 1${at}:00:00` }),
          ...(winner && {
            result: { winner, status: 'played', score, minutes: isSwapped ? 95 : 40 },
            ...(!isDated && { result_entered_at: evening }),
            // Whether a fresh match has a report at all must not show either.
            ...(isWritten !== (swaps && isFresh) && {
              report: `What a triumph for ${winner}.`,
              video_url: `https://example.org/${winner}-wins`,
            }),
          }),
          ...(isWritten && {
            headline: `Can ${one} stop ${two}?`,
            standfirst: `It is ${one} against ${two}.`,
            summary: `There are two ways for ${one} to beat ${two}.`,
            written_at: morning,
          }),
          ...(isPicked && {
            predictionString: one,
            pick: { winner: one, games: null, made_at: morning },
            pick_log: {
              changes: [{ at: morning, pick: { winner: one, loser: two, games: null } }],
              ...{ result_at: winner ? evening : null, frozen_at: null, imported: false },
            },
          }),
        }),
      );
      return winner;
    });
    day = addDays(day, 1);
    return winners;
  }

  const groups = [field.slice(0, 4), field.slice(4)];
  function groupStage() {
    const wins = GROUP_ROUNDS.flatMap((order, at) =>
      round(
        `Round ${at + 1}`,
        groups.flatMap((group) => order.map((each) => group[each])),
        true,
      ),
    );
    if (wins.includes(undefined)) return Array<undefined>(4).fill(undefined);
    const count = (id: string) => wins.filter((winner) => winner === id).length;
    const [a, b] = groups.map((group) => group.toSorted((x, y) => count(y) - count(x)));
    return [a![0], b![1], b![0], a![1]];
  }
  const lastFour = kind === 'groups' ? groupStage() : round('Quarter Final', field, true);
  round('Final', round('Semi Final', lastFour));

  const rules = {
    'no stored draw': null,
    'stored draw': { format: '8', groups: [], places: field.map((id_name) => ({ id_name })) },
    groups: { format: '508', groups: groups.map((players, at) => ({ name: 'AB'[at], players })) },
  }[kind];
  const record = tournament(id, {
    ...{ start_date: start, end_date: end, time_zone: 'UTC' },
    draws: rules ? { women: { ...rules, best_of: {} } } : {},
  });
  const venueDay = isFresh && [today, addDays(start, -2)].sort().at(-1);
  return { record, matches, laterPairings, unknownResults, venueDay };
}

/** The tour's snapshot, with the ids of the matches whose pairings rest on today's results. */
export function playTour({ events, gap, day }: Made<typeof liveTours>, { swaps = false } = {}) {
  const today = addDays(FIRST_DAY, day);
  const starts = ['2021-01-05', FIRST_DAY, addDays(FIRST_DAY, lengthOf(events[1]) - 1 + gap)];
  const played = events.map((event, at) => play(at + 1, event, starts[at]!, today, swaps));
  const matches = played.flatMap((each) => each.matches);
  const snapshot = snapshotOf(matches, {
    players: PLAYERS.map((id) => player(id)),
    tournaments: played.map(({ record }) => record),
    venue_days: Object.fromEntries(
      played.flatMap(({ record, venueDay }) => (venueDay ? [[record.tourn_id, venueDay]] : [])),
    ),
    site: { current_tourn_id: today > played[1]!.record.end_date ? 3 : 2 },
  });
  const cards = [
    ...matches.map(({ id }) => `[[match ${id}]]`),
    ...played.map(({ record }) => `[[chances ${record.tourn_id} women]]`),
  ];
  const at = `${today}T22:00:00Z`;
  const article = (id: number, title: string, body: string, tells_results: boolean) => ({
    ...{ id, title, body, tells_results, tourn_id: 2, standfirst: null, byline: null },
    ...{ picture: null, draft: false, publish_at: null, published_at: at, updated_at: at },
    ...{ version: 1, url: '' },
  });
  snapshot.articles = [
    article(1, 'The week in cards', ['A look ahead.', ...cards].join('\n\n'), false),
    article(2, 'The day in review', 'What a day.', true),
  ];
  return {
    snapshot,
    today,
    laterPairings: played.flatMap((each) => each.laterPairings),
    unknownResults: played.flatMap((each) => each.unknownResults),
  };
}
