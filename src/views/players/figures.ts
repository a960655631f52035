import type { Archive } from '../../squash/archive.ts';
import { matchTally, titlesOf } from '../../squash/players/career.ts';
import { entriesOf } from '../../squash/players/entries.ts';
import { ageOn } from '../../squash/players/biography.ts';
import { spanOf } from '../../squash/players/span.ts';
import { entrantOf } from '../../squash/match.ts';
import type { Match, Player } from '../../squash/model.ts';
import {
  listsOf,
  rankHistory,
  rankingDay,
  standingOn,
  type Standing,
} from '../../squash/tour/rankings/index.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { dateOf } from '../matches/result-line.ts';
import { bothWays, type Switched } from '../spoilers/index.ts';

/** One of the numbers that a player's page leads with. */
export interface Figure {
  label: string;
  value: Switched<string>;
  /** The day that it holds for, or what it spans. */
  note?: string;
  /** With it, a reader's browser brings an age up to date. */
  born?: string;
}

type DatedRank = Pick<Standing, 'rank' | 'date'>;

const always = (value: number): Switched<string> => ({ shown: `${value}`, hidden: `${value}` });

function typedRanks(archive: Archive, playerId: string): DatedRank[] {
  return archive.careerOf(playerId).flatMap((match) => {
    const { rank } = entrantOf(match, playerId);
    return rank === null ? [] : { rank, date: rankingDay(archive, match) };
  });
}

/** The newest list's word, unless a rank was typed on a match since. */
function rankFigures(archive: Archive, { id, draw }: Player): Figure[] {
  const typed = typedRanks(archive, id);
  const [lastTyped, listDay = ''] = [typed.at(-1), listsOf(archive, draw).at(-1)?.date];
  const listed = listDay ? standingOn(archive, id, listDay) : null;
  const now = lastTyped && lastTyped.date >= listDay ? lastTyped : listed;
  const [best] = [...rankHistory(archive, id), ...typed].sort(
    (a, b) => a.rank - b.rank || Date.parse(a.date) - Date.parse(b.date),
  );
  const figure = (label: string, { rank, date }: DatedRank): Figure => ({
    label,
    value: always(rank),
    note: `on ${dateOf(date)}`,
  });
  return [
    ...(now ? [figure('World rank', now)] : []),
    ...(best && best.rank !== now?.rank ? [figure('Best rank', best)] : []),
  ];
}

/** A build has no clock, so the age is that of the last day on which the archive knows of her. */
function ageFigures(archive: Archive, player: Player): Figure[] {
  const born = player.biography?.born;
  if (!born) return [];
  const day = [
    archive.careerOf(player.id).at(-1)?.when.day,
    rankHistory(archive, player.id).at(-1)?.date,
    ...entriesOf(archive, player.id).map(({ tournament }) => tournament.endDate),
  ].reduce<string>((latest, each = '') => (each > latest ? each : latest), '');
  const age = ageOn(player, day);
  return age === null
    ? []
    : [{ label: 'Age', value: always(age), note: `on ${dateOf(day)}`, born }];
}

function recordFigures(playerId: string, career: Switched<Match[]>): Figure[] {
  if (career.shown.length === 0) return [];
  const record = bothWays(career, (matches) => {
    const { won, lost } = matchTally(matches, playerId);
    return `${won}–${lost}`;
  });
  const titles = bothWays(career, (matches) => `${titlesOf(matches, playerId).length}`);
  const note = spanOf(career.hidden);
  return [
    { label: 'Won–lost', value: record, note },
    { label: 'Titles', value: titles, note },
  ];
}

/** A new list redoes only the pages of those whose figures it changes. */
const personalFigures = derive((archive: Archive, playerId: string): Figure[] => {
  const player = archive.players.get(playerId);
  return player ? [...rankFigures(archive, player), ...ageFigures(archive, player)] : [];
});

export function leadFigures(archive: Archive, player: Player, career: Switched<Match[]>): Figure[] {
  return [...personalFigures(archive, player.id), ...recordFigures(player.id, career)];
}
