import { tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import type { Archive } from '../../squash/archive.ts';
import type { Tournament } from '../../squash/model.ts';
import { yearOf } from '../dates.ts';
import { sumOfTotals, type Picker, type Totals, type YearTotals } from './totals.ts';

const PICKERS = { owner: 'Our picks', model: 'The model', seed: 'Higher seed' };

export interface ScoreView {
  picker: string;
  percent: number;
  /** Such as "7½ of 10". */
  right: string;
  /** Null for the seeds, which name no score. */
  exact: number | null;
}

export interface ScoreRow {
  label: string;
  url: string | null;
  scores: ScoreView[];
}

export interface ContestView {
  overall: ScoreView[];
  /** Each newest first. */
  years: ScoreRow[];
  tournaments: ScoreRow[];
  /** Which of the model's figures were logged before play, and which are a backtest. */
  basis: string;
}

const FIGURES = new Intl.NumberFormat('en-GB');

function withHalf(count: number): string {
  if (count === 0.5) return '½';
  return FIGURES.format(Math.floor(count)) + (count % 1 ? '½' : '');
}

function scoresOf(totals: Totals, pickers: Picker[]): ScoreView[] {
  const count = totals.matches;
  return pickers.map((picker) => {
    const { right, exact } = totals[picker];
    return {
      picker: PICKERS[picker],
      percent: Math.round((100 * right) / count),
      right: `${withHalf(right)} of ${FIGURES.format(count)}`,
      exact: picker === 'seed' ? null : exact,
    };
  });
}

const BACKTEST = 'a backtest: worked out afterwards by today’s model, from earlier matches only';

function basisOf({ matches, backtested }: Totals): string {
  const logged = matches - backtested;
  if (backtested === 0) return 'The model is scored on the chances that it published before play.';
  if (logged === 0) return `The model’s figures here are ${BACKTEST}.`;
  const rest =
    backtested === 1 ? 'The other one is' : `The other ${FIGURES.format(backtested)} are`;
  return `In ${FIGURES.format(logged)} of these matches the model is scored on the chance that it published before play. ${rest} ${BACKTEST}.`;
}

/** Takes the years oldest first. Null when they have no match to score. */
export function contestView(
  archive: Archive,
  years: YearTotals[],
  pickers: Picker[],
  mostTournaments = Infinity,
): ContestView | null {
  const overall = sumOfTotals(years);
  if (overall.matches === 0) return null;
  return {
    overall: scoresOf(overall, pickers),
    basis: basisOf(overall),
    years: years
      .filter(({ matches }) => matches > 0)
      .reverse()
      .map((own) => ({ label: `${own.year}`, url: null, scores: scoresOf(own, pickers) })),
    tournaments: years
      .flatMap(({ tournaments }) => tournaments)
      .slice(-mostTournaments)
      .reverse()
      .map((own) => {
        const tournament = archive.tournaments.get(own.tournamentId) as Tournament;
        const [name, year] = [tournament.name, `${yearOf(tournament)}`];
        return {
          label: name.includes(year) ? name : `${name} ${year}`,
          url: href(tournamentPath(tournament)),
          scores: scoresOf(own, pickers),
        };
      }),
  };
}
