import { playerPath, previewPath } from '../../site/id-urls.ts';
import type { SearchIndex } from '../../views/search/search.ts';

export interface Hit {
  path: string;
  title: string;
  detail: string;
}

/** A player, a tournament or a stage: what a typed word can name. */
export interface SearchRecord {
  spellings: string[];
}

export interface IndexedMatch {
  id: number;
  entries: [one: SearchRecord, two: SearchRecord, tournament: SearchRecord, stage: SearchRecord];
  hit(): Hit;
}

/** Each list is in the order that settles a tie: the busiest player, the latest event. */
export interface SearchRecords {
  players: (SearchRecord & Hit)[];
  tournaments: (SearchRecord & Hit)[];
  stages: SearchRecord[];
  matches: IndexedMatch[];
}

function totals(steps: number[]): number[] {
  let total = 0;
  return steps.map((step) => (total += step));
}

const ORDINALS = ['first', 'second', 'third', 'fourth'];

/** "Semi-finals" and "round 3" as well as the stage's own title. */
function stageSpellings(title: string): string[] {
  const round = ORDINALS.findIndex((word) => title.includes(`${word} `)) + 1;
  const [, part] = /(semi|quarter)-final/.exec(title) ?? [];
  return [
    title,
    ...(title.endsWith('final') ? [`${title}s`] : []),
    ...(part ? [`${part}s`, `${part[0]}f`] : []),
    ...(round > 0
      ? [`${round}`, `r${round}`, round + (['st', 'nd', 'rd'][round - 1] ?? 'th')]
      : []),
  ];
}

export function readRecords(index: SearchIndex): SearchRecords {
  const players = index.players.map(([id, name, country, ...aliases]) => ({
    id,
    path: playerPath(id),
    title: name,
    detail: country,
    spellings: [name, ...aliases],
  }));
  const tournaments = index.tournaments.map(([id, name, year, city, path]) => ({
    id,
    path,
    title: name.includes(`${year}`) ? name : `${name} ${year}`,
    detail: city,
    spellings: [name, city, `${year}`],
  }));
  const stages = index.stages.map((title) => ({ title, spellings: stageSpellings(title) }));
  const columns = index.matches;
  const [events, days] = [totals(columns.tournamentStep), totals(columns.dayStep)];
  const matches = totals(columns.idStep).map((id, row): IndexedMatch => {
    const [one, two] = [players[columns.one[row]!]!, players[columns.two[row]!]!];
    const [event, stage] = [tournaments[events[row]!]!, stages[columns.stage[row]!]!];
    const day = index.days[days[row]!]!;
    return {
      id,
      entries: [one, two, event, stage],
      hit: () => ({
        path: previewPath({ id, tournamentId: event.id, day, oneId: one.id, twoId: two.id }),
        title: `${one.title} v ${two.title}`,
        detail: `${event.title} · ${stage.title}`,
      }),
    };
  });
  return { players, tournaments: tournaments.reverse(), stages, matches: matches.reverse() };
}
