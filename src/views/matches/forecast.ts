import { playerName, type Archive } from '../../squash/archive.ts';
import { shownForecast } from '../../squash/forecast/shown-forecast.ts';
import type { Match } from '../../squash/model.ts';

export interface ModelPickView {
  name: string;
  percent: number;
}

/** Null for a cancelled match, when the model has nothing to choose by, and when the owner agrees. */
export function modelPickView(archive: Archive, match: Match): ModelPickView | null {
  const pick = match.schedule === 'cancelled' ? null : shownForecast(archive, match).favourite;
  if (pick?.playerId === match.pick?.winnerId) return null;
  return pick && { name: playerName(archive, pick.playerId), percent: pick.percent };
}

export interface ForecastView {
  sides: { name: string; percent: number; scores: { games: string; percent: number }[] }[];
  why: string;
  /** Whether the figures that stood at the start differ from today's. */
  hasMoved: boolean;
  /** Why the figures deserve less trust than usual. */
  caveat: string | null;
}

export function forecastView(archive: Archive, match: Match): ForecastView | null {
  if (match.schedule === 'cancelled') return null;
  const { percentOne, scores, hasMoved, verdict, caveat } = shownForecast(archive, match);
  const lead = hasMoved
    ? 'These figures stood at the start. Worked out again today, the model'
    : 'The model';
  return {
    why: `${lead} ${verdict}`,
    hasMoved,
    sides: [match.one, match.two].map(({ playerId }, side) => ({
      name: playerName(archive, playerId),
      percent: side === 0 ? percentOne : 100 - percentOne,
      scores: Object.entries(scores[side] ?? {}).map(([games, percent]) => ({ games, percent })),
    })),
    caveat,
  };
}
