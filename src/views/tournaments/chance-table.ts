import { playerPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { playerName, type Archive } from '../../squash/archive.ts';
import type { RoundChances } from '../../squash/draws/bracket/round-chances.ts';
import { hasPage } from '../../squash/players/entries.ts';
import { compareText } from '../../squash/match.ts';
import { percentages } from '../../squash/text/percentages.ts';
import { wholePercent } from '../../squash/text/wording.ts';
import { roundLabel, type RoundLabel } from './round-label.ts';

export interface ChanceRow {
  name: string;
  /** Null for an open place, and for a player with no match yet, who has no page. */
  url: string | null;
  seed: string | null;
  /** Percentages, one a column. A shade runs from 0, for none, to 6. */
  cells: { text: string; shade: number }[];
  /** Of the title chance, in percentage points. */
  change: { text: string; direction: 'up' | 'down' | 'none' } | null;
  outcome: (RoundLabel & { isChampion: boolean }) | null;
}

export interface ChanceTableView {
  caption: string;
  /** The rounds whose players are still in doubt, then the title. */
  columns: RoundLabel[];
  /** The favourite first. Their title chances add up to 100. */
  rows: ChanceRow[];
}

interface Contents {
  caption: string;
  /** In order of play. */
  rounds: string[];
  players: RoundChances[];
  /** The chances to measure the change from. */
  earlier?: RoundChances[];
  outcomeOf?: (playerId: string) => ChanceRow['outcome'];
}

export const OPEN_PLACE = 'To be decided';
const TENTHS_IN_ALL = 1000;
const SHADES_FROM = [0.02, 0.1, 0.25, 0.45, 0.65, 0.85];

/** Sums of products fall a hair short of 1. */
const isCertain = (chance: number): boolean => chance > 1 - 1e-9;
const shadeOf = (chance: number): number => SHADES_FROM.filter((from) => chance >= from).length;

function percentOf(chance: number): string {
  if (isCertain(chance)) return '100';
  if (chance > 0.995) return '>99';
  if (chance < 0.005) return chance > 0 ? '<1' : '0';
  return `${wholePercent(chance)}`;
}

function changeOf({ playerId, title }: RoundChances, earlier: RoundChances[]): ChanceRow['change'] {
  const before = playerId && earlier.find((each) => each.playerId === playerId);
  if (!before) return null;
  const points = Math.round((title - before.title) * TENTHS_IN_ALL) / 10;
  if (points === 0) return { text: '0.0', direction: 'none' };
  const figure = Math.abs(points).toFixed(1);
  return points > 0
    ? { text: `+${figure}`, direction: 'up' }
    : { text: `−${figure}`, direction: 'down' };
}

/** A row for everyone who can still win. */
export function chanceTable(archive: Archive, contents: Contents): ChanceTableView {
  const { caption, earlier = [], outcomeOf } = contents;
  const players = contents.players
    .filter(({ title }) => title > 0)
    .sort((a, b) => b.title - a.title || compareText(a.playerId ?? '', b.playerId ?? ''));
  const rounds = contents.rounds.filter((round) =>
    players.some(({ reach: { [round]: chance = 0 } }) => chance > 0 && !isCertain(chance)),
  );
  const tenths = percentages(
    players.map(({ title }) => title),
    TENTHS_IN_ALL,
  );
  const rows = players.map((player, place): ChanceRow => {
    const { playerId, seed, reach, title } = player;
    const share = tenths[place] ?? 0;
    return {
      name: playerId ? playerName(archive, playerId) : OPEN_PLACE,
      url: playerId && hasPage(archive, playerId) ? href(playerPath(playerId)) : null,
      seed,
      cells: [
        ...rounds
          .map((round) => reach[round] ?? 0)
          .map((chance) => ({ text: percentOf(chance), shade: shadeOf(chance) })),
        { text: share > 0 ? (share / 10).toFixed(1) : '<0.1', shade: shadeOf(title) },
      ],
      change: changeOf(player, earlier),
      outcome: playerId && outcomeOf ? outcomeOf(playerId) : null,
    };
  });
  return { caption, columns: [...rounds.map(roundLabel), { name: 'Title', short: 'Title' }], rows };
}
