import type { PlayerRecord } from '../../../../api/records/player.ts';
import { strayWordsIn } from '../../../../squash/players/stray-words.ts';
import { playersOf } from '../../../draws/survey.ts';
import type { Place } from '../../rows/incoming.ts';
import type { Plan } from '../plan.ts';
import type { Asking } from '../questions.ts';
import { englishWordBeside } from './english-words.ts';

/** "Gritty Ann One" may be Ann One, unless both are in one round, or in one draw's places. */
function otherNameIn({ store, players, rows }: Plan, player: PlayerRecord): string | undefined {
  const other = players.namedWithin(player.name);
  if (other?.gender !== player.gender) return undefined;
  const roundsOf = ({ id_name }: PlayerRecord): string[] =>
    store.matches.ofPlayer(id_name).map(({ tourn_id, rndName }) => `${tourn_id} ${rndName}`);
  const theirs = new Set(roundsOf(other));
  const areTwo =
    roundsOf(player).some((round) => theirs.has(round)) ||
    (players.isNew(other) && !rows.some(({ record }) => playersOf(record).includes(other.id_name)));
  return areTwo ? undefined : `words beside another player’s, ${other.name}`;
}

/** "Yorkshire beat Surrey 3-2": two new names of one word each, and no points, may be teams. */
function teamsIn({ source, rows, players }: Plan): Set<string> {
  const isNewWord = (player: PlayerRecord): boolean =>
    players.isNew(player) && /^\p{Script=Latin}+$/u.test(player.name);
  const ties = rows
    .filter(({ match }) => source === 'text' && !match.row.result?.score?.includes(','))
    .map(({ match }) => match.entrants.map(({ player }) => player))
    .filter((sides) => sides.every(isNewWord));
  return new Set(ties.flat().map(({ id_name }) => id_name));
}

export function oddName({ line, part }: Place, name: string, stray: string): Asking {
  const question = `"${name}" would be a new player, but the name holds ${stray}.`;
  return { line, part, kind: 'odd_name', about: name, question };
}

/** A new player is the easiest misreading to make, as any words at all can be one. */
export function oddNames(plan: Plan): Asking[] {
  const exported = new Set(
    plan.rows.flatMap(({ line, match }) => (match.row.exported ? line : [])),
  );
  const oddWords = new Map(
    plan.rows
      .flatMap(({ match }) => match.entrants)
      .filter(({ oddWord }) => oddWord)
      .map(({ player, oddWord }) => [player.id_name, `"${oddWord}", printed unlike the rest`]),
  );
  const teams = teamsIn(plan);
  return [...plan.newPlayers.values()].flatMap(({ line, part, player }) => {
    const { name } = player;
    if (exported.has(line)) return [];
    // In a column of names, a spaced hyphen joins a surname.
    const isListed = plan.source === 'table' || plan.source === 'ranking';
    const word = englishWordBeside(isListed ? name.replaceAll(' - ', '-') : name);
    const stray =
      strayWordsIn(name, plan.source === 'table') ??
      oddWords.get(player.id_name) ??
      otherNameIn(plan, player) ??
      (teams.has(player.id_name) ? 'only one word, as a team’s might' : undefined) ??
      (word && `the word "${word}"`);
    return stray ? oddName({ line, part }, name, stray) : [];
  });
}
