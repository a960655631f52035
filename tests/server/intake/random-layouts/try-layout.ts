import { ApiError } from '../../../../src/api/errors.ts';
import type { MatchRecord } from '../../../../src/api/records/match.ts';
import type { Store } from '../../../../src/server/db/store.ts';
import { rehearse } from '../../../../src/server/intake/apply/rehearse.ts';
import { importFile } from '../../../../src/server/intake/import-file.ts';
import { savePlayer } from '../../../../src/server/players/save.ts';
import { saveTournament } from '../../../../src/server/tournaments/save.ts';
import { writeScore } from '../../../../src/squash/rules/score.ts';
import { printed } from './layouts.ts';
import { diceOf, trueTournament, type TrueMatch } from './true-tournament.ts';

const told = ({ round, winner, loser, games, status }: TrueMatch) =>
  `${round}: ${winner.name} bt ${loser.name} ${writeScore(games)} ${status}`;

function toldAsSaved({ rndName, result, id_name_one, name_one, name_two }: MatchRecord) {
  const names = result?.winner === id_name_one ? [name_one, name_two] : [name_two, name_one];
  return `${rndName}: ${names.join(result ? ' bt ' : ' v ')} ${result?.score} ${result?.status}`;
}

/** Prints one true tournament, imports it with no answers, and leaves the archive as it was. */
export function tryLayout(store: Store, seed: number) {
  const dice = diceOf(seed);
  const matches = trueTournament(dice);
  const arePlayersKnown = dice.chance(0.5);
  const lines = printed(dice, matches, arePlayersKnown);
  const input = lines.map(({ text }) => text).join('\n');

  const work = () => {
    saveTournament(store, {
      tourn_id: 1,
      name: 'Quay Open',
      tFormat: '16',
      end_date: '2024-03-10',
    });
    for (const { name } of new Set(
      arePlayersKnown ? matches.flatMap(({ players }) => players) : [],
    ))
      savePlayer(store, { name, gender: 0 });
    const { problems } = importFile(store, Buffer.from(input), { tourn_id: 1, draw: 'women' });
    const isReported = (match: TrueMatch) =>
      problems.some(({ line }) => lines[line - 1]?.match === match);
    const [truth, saved] = [matches.map(told), store.matches.all().map(toldAsSaved)];
    return [
      ...saved.filter((each) => !truth.includes(each)).map((each) => `Untrue: ${each}`),
      ...matches
        .filter((match) => !saved.includes(told(match)) && !isReported(match))
        .map((match) => `Lost: ${told(match)}`),
    ];
  };
  try {
    return { input, isSaved: true, faults: rehearse(store, work) };
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    return { input, isSaved: false, faults: [] };
  }
}
