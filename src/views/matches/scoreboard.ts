import { playerName, tournamentOf, type Archive } from '../../squash/archive.ts';
import type { Match, Outcome } from '../../squash/model.ts';
import { isFinishedGame } from '../../squash/rules/score.ts';

export interface ScoreLine {
  won: boolean;
  games: { points: number; won: boolean }[];
  /** The games won, where their points are unknown. It is then the one figure in `games`. */
  count?: number;
}

export const gamesWon = ({ count, games }: ScoreLine): number =>
  count ?? games.filter(({ won }) => won).length;

export interface Scoreboard {
  /** In the order of the match's players, which never depends on who won. */
  lines: [ScoreLine, ScoreLine];
  /** What the figures alone do not show. */
  note: string | null;
  sentence: string;
  isInDoubt: boolean;
}

const NOTES = {
  played: null,
  retired: 'Retired',
  walkover: 'Walkover',
  disqualified: 'Disqualified',
};
const MANNERS = {
  played: '',
  retired: 'by retirement',
  walkover: 'by walkover',
  disqualified: 'by disqualification',
};

/** "11-8, 11-6, 11-4 in 30 minutes", or "by walkover". Empty if nothing is known of it. */
export function mannerOfWin(outcome: Exclude<Outcome, { status: 'upcoming' }>): string {
  const { score = '', minutes = null } = outcome.status === 'walkover' ? {} : outcome;
  const words = [
    MANNERS[outcome.status],
    score && outcome.status !== 'played' ? `at ${score}` : score,
    outcome.status === 'played' && outcome.countOnly ? 'in games' : '',
    minutes ? `in ${minutes} ${minutes === 1 ? 'minute' : 'minutes'}` : '',
  ];
  return words.filter(Boolean).join(' ');
}

/** "Ann One won 11-8, 11-6, 11-4 in 30 minutes." Null until there is a result. */
export function resultSentence(archive: Archive, { outcome }: Match): string | null {
  if (outcome.status === 'upcoming') return null;
  return `${`${playerName(archive, outcome.winnerId)} won ${mannerOfWin(outcome)}`.trimEnd()}.`;
}

export function scoreboard(archive: Archive, match: Match): Scoreboard | null {
  const { outcome } = match;
  if (outcome.status === 'upcoming') return null;
  const { suddenDeath } = tournamentOf(archive, match);
  const { games = [], score = '' } = outcome.status === 'walkover' ? {} : outcome;
  const countOnly = outcome.status === 'played' ? outcome.countOnly : undefined;

  const line = (playerId: string): ScoreLine => {
    const won = playerId === outcome.winnerId;
    const count = countOnly?.[won ? 0 : 1];
    if (count !== undefined) return { won, games: [{ points: count, won }], count };
    return {
      won,
      games: games.map((game) => {
        const [own, other] = won ? game : [game[1], game[0]];
        return { points: own, won: own > other && isFinishedGame(game, suddenDeath) };
      }),
    };
  };
  const isInDoubt = games.length === 0 && !countOnly && score !== '';
  const unscored = countOnly ? 'Games won; points not recorded' : 'No score recorded';
  const doubt = isInDoubt ? `Score in doubt: ${score}` : games.length > 0 ? null : unscored;
  return {
    lines: [line(match.one.playerId), line(match.two.playerId)],
    isInDoubt,
    note: NOTES[outcome.status] ?? doubt,
    sentence: resultSentence(archive, match) ?? '',
  };
}
