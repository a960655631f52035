import type { MatchRecord } from '../../../../api/records/match.ts';
import { formatOfDraw } from '../../../../api/rules/record-rules.ts';
import type { Game } from '../../../../squash/model.ts';
import { readScore } from '../../../../squash/rules/score.ts';
import { playersOf } from '../../../draws/survey.ts';
import type { Plan } from '../plan.ts';
import type { SavedRow } from '../planned-rows.ts';
import type { CheckedDraw, CheckedMatch } from './check.ts';

const standing = ({ rndName, schedule, result }: MatchRecord): string =>
  [rndName, schedule === 'cancelled', result?.winner].join();

const gamesOf = ({ result }: MatchRecord): Game[] => readScore(result?.score ?? '') ?? [];

const scoring = ({ result }: MatchRecord): string =>
  [result?.winner, result?.score, result?.status].join();

/** Several lines may name one match. It is told at the last of them that changed it. */
function incomingMatches(rows: SavedRow[]): CheckedMatch[] {
  const byMatch = Map.groupBy(rows, ({ record }) => record.id);
  return [...byMatch.values()].flatMap((own) => {
    const last = own.findLast(({ change }) => change !== 'unchanged') ?? own[0];
    if (!last) return [];
    const { record, line, part, match } = last;
    const before = own[0]?.before;
    const changes = (account: typeof scoring): boolean =>
      !match.row.exported && (!before || account(before) !== account(record));
    return {
      record,
      origin: { line, part },
      isNew: changes(standing),
      hasNewScore: changes(scoring),
      mayBeUnderWay: match.row.result?.mayBeUnderWay,
      games: gamesOf(record),
    };
  });
}

function byPlayer(matches: CheckedMatch[]): CheckedDraw['byPlayer'] {
  const found: CheckedDraw['byPlayer'] = new Map();
  for (const match of matches) {
    for (const id of playersOf(match.record)) {
      if (!found.get(id)?.push(match)) found.set(id, [match]);
    }
  }
  return found;
}

export function indexOfMatches(
  matches: CheckedMatch[],
): Pick<CheckedDraw, 'matches' | 'byRound' | 'byPlayer'> {
  const byRound = Map.groupBy(matches, ({ record }) => record.rndName);
  return { matches, byRound, byPlayer: byPlayer(matches) };
}

/** The draws that the plan changes, as it leaves them. */
export function checkedDraws({ store, rows }: Plan): CheckedDraw[] {
  const incoming = incomingMatches(rows.filter(({ isInTrash }) => !isInTrash));
  return [...Map.groupBy(incoming, ({ record }) => record.tourn_id)].flatMap(([id, own]) => {
    const isChanged = own.some(({ isNew, hasNewScore }) => isNew || hasNewScore);
    const tournament = isChanged && store.tournaments.get(id);
    if (!tournament) return [];
    const ids = own.map(({ record }) => record.id);
    const stored = store.matches.ofTournamentExcept(id, ids).map((record): CheckedMatch => ({
      record,
      isNew: false,
      hasNewScore: false,
      games: gamesOf(record),
    }));
    const all = [...stored, ...own]
      .filter(({ record }) => record.schedule !== 'cancelled')
      .sort((a, b) => Number(a.isNew) - Number(b.isNew));
    return [...Map.groupBy(all, ({ record }) => record.draw)].map(([draw, matches]) => ({
      title: `the ${draw}’s draw of ${tournament.name}`,
      format: formatOfDraw(tournament, draw),
      bestOf: tournament.draws[draw]?.best_of ?? {},
      ...indexOfMatches(matches),
    }));
  });
}
