import { playerPath, previewPath, seriesPath } from '../../site/id-urls.ts';
import type { SearchIndex } from '../../views/search/search.ts';
import { usualId, usualTournamentPath } from '../../views/search/usual-addresses.ts';
import type { YearOfMatches } from '../../views/search/year-parts.ts';

export interface Hit {
  path: string;
  title: string;
  detail: string;
}

/** A player, a tournament or a stage: what a typed word can name. */
export interface SearchRecord {
  spellings: string[];
  /** It has no match outside these years. */
  years: [first: number, last: number];
}

export interface IndexedMatch {
  id: number;
  tellsResult: boolean;
  entries: [one: SearchRecord, two: SearchRecord, tournament: SearchRecord, stage: SearchRecord];
  hit(): Hit;
}

export interface SearchRecords {
  players: (SearchRecord & Hit & { played: number })[];
  /** The latest first, which settles a tie. */
  tournaments: (SearchRecord & Hit)[];
  series: (SearchRecord & Hit)[];
  stages: SearchRecord[];
  /** The latest first. */
  matchesOf(year: YearOfMatches): IndexedMatch[];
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
  const players = new Map(
    index.players.map(([ownId, name, country, played, first, last, ...aliases]) => {
      const id = ownId || usualId(name);
      const record: SearchRecord = { spellings: [name, ...aliases], years: [first, last] };
      return [id, { ...record, path: playerPath(id), title: name, detail: country, played }];
    }),
  );
  const tournaments = new Map(
    index.tournaments.map(([id, name, year, city, ownPath, level]) => {
      const path = ownPath || usualTournamentPath(id, name);
      const record: SearchRecord = { spellings: [name, city, `${year}`], years: [year, year] };
      const title = name.includes(`${year}`) ? name : `${name} ${year}`;
      return [id, { ...record, path, title, detail: [level, city].filter(Boolean).join(' · ') }];
    }),
  );
  const stages = new Map<string, SearchRecord>(
    index.stages.map((title) => [
      title,
      { spellings: stageSpellings(title), years: [0, Infinity] },
    ]),
  );

  function matchesOf(year: YearOfMatches): IndexedMatch[] {
    const columns = year.matches;
    const [eventIds, days] = [totals(columns.tournamentIdStep), totals(columns.dayStep)];
    const spoilers = new Set(year.spoilers);
    const matches = totals(columns.idStep).flatMap((id, row): IndexedMatch | [] => {
      const [oneId, twoId] = [year.players[columns.one[row]!]!, year.players[columns.two[row]!]!];
      const [tournamentId, day] = [eventIds[row]!, year.days[days[row]!]!];
      const stageTitle = year.stages[columns.stage[row]!]!;
      const [one, two] = [players.get(oneId), players.get(twoId)];
      const [event, stage] = [tournaments.get(tournamentId), stages.get(stageTitle)];
      // The year may be from a later release than the names.
      if (!one || !two || !event || !stage) return [];
      return {
        id,
        tellsResult: spoilers.has(id),
        entries: [one, two, event, stage],
        hit: () => ({
          path: previewPath({ id, tournamentId, day, oneId, twoId }),
          title: `${one.title} v ${two.title}`,
          detail: `${event.title} · ${stageTitle}`,
        }),
      };
    });
    return matches.reverse();
  }

  return {
    players: [...players.values()],
    tournaments: [...tournaments.values()].reverse(),
    series: index.series.map(([name, slug, editions]) => ({
      spellings: [name],
      // Matches are found through its editions.
      years: [0, 0],
      path: seriesPath(slug),
      title: name,
      detail: `Roll of honour · ${editions} editions`,
    })),
    stages: [...stages.values()],
    matchesOf,
  };
}
