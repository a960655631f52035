import { tournamentPath } from '../../site/page-urls.ts';
import { href } from '../../site/paths.ts';
import { tournamentOf, type Archive } from '../../squash/archive.ts';
import type { Match } from '../../squash/model.ts';
import type { Mark } from '../../squash/picks/judge.ts';
import { tally, type Rivals } from '../../squash/picks/tally.ts';
import { yearOf } from '../dates.ts';

export interface ScoredMatch extends Rivals {
  match: Match;
  owner: Mark | null;
}

const PICKERS = { owner: 'Our picks', model: 'The model', seed: 'Higher seed' };
type Picker = keyof typeof PICKERS;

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

function scoresOf(matches: ScoredMatch[], pickers: Picker[]): ScoreView[] {
  return pickers.map((picker) => {
    const { right, exact } = tally(matches.map((match) => match[picker]));
    return {
      picker: PICKERS[picker],
      percent: Math.round((100 * right) / matches.length),
      right: `${withHalf(right)} of ${FIGURES.format(matches.length)}`,
      exact: picker === 'seed' ? null : exact,
    };
  });
}

const BACKTEST = 'a backtest: worked out afterwards by today’s model, from earlier matches only';

function basisOf(matches: ScoredMatch[]): string {
  const backtested = matches.filter(({ isBacktest }) => isBacktest).length;
  const logged = matches.length - backtested;
  if (backtested === 0) return 'The model is scored on the chances that it published before play.';
  if (logged === 0) return `The model’s figures here are ${BACKTEST}.`;
  const rest =
    backtested === 1 ? 'The other one is' : `The other ${FIGURES.format(backtested)} are`;
  return `In ${FIGURES.format(logged)} of these matches the model is scored on the chance that it published before play. ${rest} ${BACKTEST}.`;
}

/** Takes the matches oldest first. Null when there are none. */
export function contestView(
  archive: Archive,
  matches: ScoredMatch[],
  pickers: Picker[],
  mostTournaments = Infinity,
): ContestView | null {
  if (matches.length === 0) return null;
  const byYear = Map.groupBy(matches, ({ match }) => yearOf(tournamentOf(archive, match)));
  const byTournament = Map.groupBy(matches, ({ match }) => tournamentOf(archive, match));
  return {
    overall: scoresOf(matches, pickers),
    basis: basisOf(matches),
    years: [...byYear]
      .reverse()
      .map(([year, own]) => ({ label: `${year}`, url: null, scores: scoresOf(own, pickers) })),
    tournaments: [...byTournament]
      .reverse()
      .slice(0, mostTournaments)
      .map(([tournament, own]) => {
        const [name, year] = [tournament.name, `${yearOf(tournament)}`];
        return {
          label: name.includes(year) ? name : `${name} ${year}`,
          url: href(tournamentPath(tournament)),
          scores: scoresOf(own, pickers),
        };
      }),
  };
}
