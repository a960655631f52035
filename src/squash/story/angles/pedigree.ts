import type { Subject } from '../../facts/subject.ts';
import type { Match } from '../../model.ts';
import { titlesOf } from '../../players/career.ts';
import { fundAt, isClassBelow, PROVEN, worthOf } from '../../players/standard.ts';
import { claim, pieceOf, type FindAngle } from '../brief.ts';

/** What her titles are worth at this event, where those of a lower class count for nothing. */
function worthHere({ archive, match, id }: Subject, matches: readonly Match[]): number {
  const fund = fundAt(archive, match);
  const titles = titlesOf(matches, id).filter((each) => !isClassBelow(fundAt(archive, each), fund));
  return worthOf(archive, titles);
}

/** She arrives with silverware that counts at this level, and with more of it than her rival. */
export const pedigree: FindAngle = (player, rival, { archive, fact, stage, oneOf }) => {
  const honour = fact('titles', player) ?? fact('best-run', player);
  if (!honour) return null;
  const finals = honour.evidence.flatMap((id) => archive.matches.get(id) ?? []);
  const worth = worthHere(player, finals);
  if (worth < PROVEN || worth <= worthHere(rival, rival.pastYear)) return null;
  const [name, other] = [player.name, rival.name];
  const next = oneOf(
    `${name} now faces ${other} in the ${stage}.`,
    `Next in ${player.their} way is ${other}.`,
  );
  return {
    weight: 36 + 3 * Math.min(finals.length, 5),
    headline: [
      `${other} up against a proven winner in ${name}`,
      `${name}’s hunt for another title runs into ${other}`,
      `${name} brings winning pedigree to clash with ${other}`,
      `${other} bars ${name}’s path to more silverware`,
      `${name} eyes another trophy, with ${other} in the way`,
      `Title winner ${name} awaits ${other}`,
      `${other} takes on a champion in ${name}`,
      `${name} faces ${other} with more honours in mind`,
    ],
    headlineTells: finals.slice(0, 1),
    lead: [pieceOf(honour), claim('occasion', next)],
    favours: player,
    covers: [honour.key],
    support: ['route', 'head-to-head', 'titles', 'form', 'last-meeting'],
  };
};
