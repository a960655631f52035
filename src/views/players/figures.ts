import type { Archive } from '../../squash/archive.ts';
import { matchTally, titlesOf } from '../../squash/players/career.ts';
import { writeFilter } from '../../site/career-filter.ts';
import { entriesOf } from '../../squash/players/entries.ts';
import { ageOn } from '../../squash/players/biography.ts';
import { spanOf } from '../../squash/players/span.ts';
import type { Match, Player } from '../../squash/model.ts';
import { currentStanding } from '../../squash/tour/rankings/current.ts';
import { careerHigh, rankHistory, type Standing } from '../../squash/tour/rankings/index.ts';
import { derive } from '../../squash/reactive/derive.ts';
import { dateOf } from '../matches/result-line.ts';
import { bothWays, type Switched } from '../spoilers/index.ts';

/** One of the numbers that a player's page leads with. */
export interface Figure {
  label: string;
  value: Switched<string>;
  /** The day that it holds for, or what it spans. */
  note?: string;
  /** The fragment that opens its matches. */
  opens?: string;
  /** With it, a reader's browser brings an age up to date. */
  born?: string;
}

const always = (value: number): Switched<string> => ({ shown: `${value}`, hidden: `${value}` });

function rankFigures(archive: Archive, { id }: Player): Figure[] {
  const [now, best] = [currentStanding(archive, id), careerHigh(archive, id)];
  const figure = (label: string, { rank, date }: Standing): Figure => ({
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
    { label: 'Won–lost', value: record, note, opens: writeFilter({}) },
    { label: 'Titles', value: titles, note, opens: writeFilter({ only: 'titles' }) },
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
