import type { TournamentRecord } from '../../src/api/records/tournament.ts';
import { isBefore } from '../../src/squash/match.ts';
import type { ContestedMatch, Match } from '../../src/squash/model.ts';
import { fixture, win } from './archive.ts';

const PLAYERS = ['ann', 'bea', 'cat', 'dee', 'eve', 'fay'];

/** Each is out before its season's events begin, and turns the last one's order round by two. */
export const RANDOM_RANKINGS = [
  '2020-04-01',
  '2021-04-01',
  '2021-05-20',
  '2022-04-01',
  '2022-05-20',
].map((date, turn) => ({
  draw: 'women' as const,
  date,
  entries: PLAYERS.map((_, place) => ({
    id_name: PLAYERS[(place + 2 * turn) % PLAYERS.length]!,
    rank: 1 + 4 * place,
  })),
}));

/** The printed tier and its fund, by the id of a random archive's tournament. */
const TIERS: Record<number, [string, number]> = {
  1: ['Challenger 5', 5],
  2: ['Gold', 100],
  3: ['Challenger 10', 10],
  4: ['Bronze', 50],
  5: ['Silver', 75],
  6: ['Platinum', 165],
};

export const withTiers = (tournaments: TournamentRecord[]) =>
  tournaments.map((each) => ({ ...each, tier: TIERS[each.tourn_id]?.[0] ?? null }));

const fundIn = ({ tournamentId }: Match) => TIERS[tournamentId]?.[1] ?? NaN;

/** What a text says of levels and spans that its evidence, or her career, does not bear out. */
export function unfounded(
  text: string,
  kind: string,
  cited: Cited,
  id: string,
  match: Match,
  career: readonly Match[],
) {
  const faults: string[] = [];
  const level = /(Challenger \d+|Gold|Bronze|Silver|Platinum) (?:level|titles)/.exec(text);
  const fund = Object.values(TIERS).find(([tier]) => tier === level?.[1])?.[1];
  if (kind === 'titles' && level) {
    const funds = cited.map(fundIn).filter(Boolean);
    const isRight = level[0].endsWith('titles')
      ? funds.every((each) => each === fund)
      : Math.max(...funds) === fund;
    if (!isRight) faults.push('level of titles');
  }
  if (kind === 'first-final') {
    const finals = career.filter((m) => m.round === 'Final' && isBefore(m, match));
    if (
      match.round !== 'Final' ||
      finals.some((m) => !(fundIn(m) < fundIn(match))) ||
      (level && fund !== fundIn(match))
    )
      faults.push('first final');
  }
  const smaller = cited.filter((m) => m.outcome.winnerId === id && 2 * fundIn(m) < fundIn(match));
  if (text.includes('smaller events') && 2 * smaller.length <= cited.length)
    faults.push('smaller events');
  const since = cited[0]?.when.day.slice(0, 4);
  if (
    /^(streak|form)/.test(kind) &&
    since !== match.when.day.slice(0, 4) &&
    !text.includes(`covered here since ${since}`)
  )
    faults.push('span');
  return faults;
}

type Cited = ContestedMatch[];
const sides = (m: ContestedMatch) => [m.one.playerId, m.two.playerId];
const of = (cited: Cited, id: string) => cited.filter((m) => sides(m).includes(id));
export const wins = (cited: Cited, id: string) =>
  cited.filter((m) => m.outcome.winnerId === id).length;
const record = (cited: Cited, id: string) => ({ wins: wins(cited, id), played: cited.length });
const minutes = (cited: Cited, id: string) =>
  of(cited, id).reduce((sum, m) => sum + m.outcome.minutes!, 0);
const seed = (m: ContestedMatch, isOwn: boolean, id: string) =>
  parseInt(((m.one.playerId === id) === isOwn ? m.one : m.two).seed ?? '') || 999;

/** Read afresh from the typed score, the player's points first. */
export const games = (m: ContestedMatch, id: string) =>
  [...(m.outcome.score ?? '').matchAll(/(\d+)-(\d+)/g)].map(([, a, b]) =>
    m.outcome.winnerId === id ? { own: +a!, other: +b! } : { own: +b!, other: +a! },
  );
const lost = ({ own, other }: { own: number; other: number }) => own < other;
const run = (cited: Cited) => {
  let length = 0;
  while (
    length < cited.length &&
    cited.at(-1 - length)!.outcome.winnerId === cited.at(-1)!.outcome.winnerId
  )
    length++;
  return length;
};
export const lostTo = (cited: Cited, id: string) => cited.length - wins(cited, id);

/** A player's ranks in the lists that were out by a match's day, oldest first. */
export const ranksBy = (m: Match, id: string, from = '') =>
  RANDOM_RANKINGS.filter(({ date }) => date >= from && date <= m.when.day).map(
    ({ entries }) => entries.find(({ id_name }) => id_name === id)!.rank,
  );

/**
 * The cited wins short of a final after which her career has no match at that event, and so went out of
 * it unseen. A run or a form figure may have none.
 */
export const looseEnds = (cited: Cited, id: string, career: readonly Match[]) =>
  of(cited, id).filter(
    (win) =>
      win.outcome.winnerId === id &&
      !['Final', 'Third Place'].includes(win.round) &&
      !career.some((m) => m.tournamentId === win.tournamentId && isBefore(win, m)),
  );

/** Whether a text gives a head-to-head, or a number of meetings or titles, without its span. */
export const isBareCount = (text: string) =>
  /(leads?|level at|stands at) \d+-\d+|\bmeetings\b|when they met|times running|straight wins|in a row for|(title|event) \w+ times|twice, most|first final|last \w+ .*(five games|fifth game)/.test(
    text,
  ) && !/covered here since \d{4}|past year/.test(text);

export type Recount = (cited: Cited, id: string, rival: string, match: Match) => object;

export const RECOUNTS: Record<string, Recount> = {
  'career-high': (_cited, id, _rival, match) => ({ rank: Math.min(...ranksBy(match, id)) }),
  climb: (_cited, id, _rival, match) => {
    const ranks = ranksBy(match, id, `${parseInt(match.when.day) - 1}-05-25`);
    return { from: ranks[0], rank: ranks.at(-1) };
  },
  'best-win': ([win], id) => ({
    rank: ranksBy(
      win!,
      sides(win!).find((each) => each !== id && wins([win!], id))!,
    ).at(-1),
  }),
  'head-to-head': (cited, id, rival) => ({
    winsOne: wins(cited, id),
    winsTwo: wins(cited, rival),
    run: run(cited),
  }),
  'last-meeting': (cited) => ({ ended: lostTo(cited, cited.at(-1)!.outcome.winnerId) }),
  'common-opponents': (cited, id, rival) => ({
    opponents: new Set(cited.flatMap(sides)).size - 2,
    winsOne: wins(cited, id),
    playedOne: of(cited, id).length,
    winsTwo: wins(cited, rival),
    playedTwo: of(cited, rival).length,
  }),
  route: (cited, id) => ({
    wins: wins(cited, id),
    dropped: cited.flatMap((m) => games(m, id)).filter(lost).length,
  }),
  minutes: (cited, id, rival) => ({
    minutes: minutes(cited, id),
    theirs: minutes(cited, rival),
    more: minutes(cited, id) - minutes(cited, rival),
  }),
  form: record,
  streak: (cited, id) => ({ wins: wins(cited, id), losses: lostTo(cited, id) }),
  'streak-ended': (cited, id) => ({
    run: wins(cited.slice(-1), id) ? lostTo(cited, id) : wins(cited, id),
  }),
  'higher-seeds': (cited, id) =>
    record(
      cited.filter((m) => seed(m, false, id) < seed(m, true, id)),
      id,
    ),
  'five-games': (cited, id) =>
    record(
      cited.filter((m) => games(m, id).length === 5),
      id,
    ),
  'tie-breaks': (cited, id) => {
    const close = cited.flatMap((m) => games(m, id)).filter(({ own, other }) => own + other > 20);
    return { wins: close.length - close.filter(lost).length, played: close.length };
  },
  comebacks: (cited, id) => ({
    wins: wins(cited, id),
    down: Math.min(...cited.map((m) => games(m, id).findIndex((game) => !lost(game)))),
  }),
  'best-run': (cited, id) => ({
    times: of(cited, id).filter((m) => m.round === cited[0]!.round).length,
  }),
  'first-final': (cited) => ({ finals: cited.filter((m) => m.round === 'Final').length }),
  titles: (cited, id) => ({
    titles: wins(
      cited.filter((m) => m.round === 'Final'),
      id,
    ),
  }),
};

/** Random results seldom make a first final at a level, or a holder's and a runner-up's return. */
export const RARE_FINALS = [
  win('Final', 'ann', 'cat'),
  ...[2, 3, 4].map((tourn_id) => win('Quarter Final', 'dee', 'ann', { tourn_id })),
  win('Final', 'eve', 'fay', { tourn_id: 4 }),
  fixture('Final', 'ann', 'bea', { tourn_id: 5 }),
  fixture('Round 1', 'eve', 'bea', { tourn_id: 6 }),
  fixture('Round 1', 'fay', 'cat', { tourn_id: 6 }),
].map((sketch, index) => ({ ...sketch, id: index + 1 }));
