import { entrantOf, involves, opponentOf } from '../match.ts';
import type { Match } from '../model.ts';
import { seedRank } from '../rules/seeds.ts';
import { numberInWords, times } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import type { Subject } from './subject.ts';

/** Form against stronger players, which matters to whoever is the lower seed again today. */
export function againstHigherSeeds(subject: Subject, rival: Subject): Finding | null {
  const { match, id, name, their, pastYear, route, won, opponentIn, either } = subject;
  const isUnderdog = (each: Match): boolean =>
    seedRank(opponentOf(each, id).seed) < seedRank(entrantOf(each, id).seed);
  const matches = isUnderdog(match) ? pastYear.filter(isUnderdog) : [];
  if (matches.length < 3 || matches.every((each) => involves(each, rival.id))) return null;
  const upsets = matches.filter(won);
  const latest = upsets.at(-1);
  const tries = numberInWords(matches.length);
  const found = (weight: number, text: string): Finding => ({
    text,
    matches,
    figures: { wins: upsets.length, played: matches.length },
    weight,
  });
  const all = `all ${tries} of ${their} matches against higher seeds in the past year`;
  if (!latest) return found(30 + Math.min(matches.length, 10), `${name} has lost ${all}.`);
  if (upsets.every((each) => route.matches.includes(each))) return null;

  const weight = 28 + (55 * upsets.length) / (matches.length + 1);
  if (upsets.length === matches.length) return found(weight, `${name} has won ${all}.`);
  const isToldElsewhere = route.matches.includes(latest) || involves(latest, rival.id);
  const lead = upsets.length > 1 ? 'most recently beating' : 'beating';
  const whom = isToldElsewhere ? '' : `, ${lead} ${opponentIn(latest)}`;
  return found(
    weight,
    either(
      `${name} has won ${numberInWords(upsets.length)} of ${tries} matches as the lower seed in the past year${whom}.`,
      `In the past year ${name} has faced a higher seed ${tries} times and won ${times(upsets.length)}${whom}.`,
    ),
  );
}
