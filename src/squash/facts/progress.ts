import { isContested } from '../match.ts';
import type { ContestedMatch } from '../model.ts';
import { capitalised, counted, listed } from '../text/wording.ts';
import type { Finding } from './fact.ts';
import { isGroupMatch, marginInWords, placeInWords } from './occasion.ts';
import { gamesOf, type Subject } from './subject.ts';

function describeOnlyMatch(subject: Subject, only: ContestedMatch): string {
  const { archive, match, name, route, won, opponentIn, either } = subject;
  const [opponent, margin] = [opponentIn(only), marginInWords(archive, only)];
  const place = placeInWords(archive, only, match).replace(/ here$/, '');
  const plain = won(only)
    ? `${name} beat ${opponent}${margin} ${place}.`
    : `${name} lost${margin} to ${opponent} ${place}.`;
  const isOpener = route.missingRounds.length === 0 && only.round.startsWith('Round');
  if (!isOpener || only.outcome.status !== 'played') return plain;
  return either(
    plain,
    `${name} opened with a${margin} ${won(only) ? 'win over' : 'defeat by'} ${opponent}.`,
  );
}

function describeRoute(subject: Subject, dropped: number | null): string {
  const { archive, match, name, route, won, opponentIn, either } = subject;
  const { matches, missingRounds } = route;
  const [first] = matches;
  if (first && matches.length === 1 && isContested(first)) return describeOnlyMatch(subject, first);

  const opponents = (isWin: boolean, wasPlayed: boolean): string =>
    listed([
      ...new Set(
        matches
          .filter((each) => won(each) === isWin && isContested(each) === wasPlayed)
          .map(opponentIn),
      ),
    ]);
  const beaten = opponents(true, true);
  if (!matches.every((each) => won(each) && isContested(each))) {
    const clauses = [
      ['beaten', beaten],
      ['had a walkover from', opponents(true, false)],
      ['lost to', opponents(false, true)],
      ['given a walkover to', opponents(false, false)],
    ].flatMap(([verb, whom]) => (whom ? [`${verb} ${whom}`] : []));
    const story = clauses.join(
      clauses.some((clause) => clause.includes(' and ')) ? ', and ' : ' and ',
    );
    const isGroup = matches.every((each) => isGroupMatch(archive, each));
    return `${isGroup ? 'In the group stage' : 'On the way here'}, ${name} has ${story}.`;
  }
  if (missingRounds.length > 0) {
    return either(
      `${name}’s run here includes wins over ${beaten}.`,
      `${name} has come past ${beaten}, among others.`,
    );
  }
  if (matches.at(-1)?.round === 'Qualifying Final' && !match.round.startsWith('Qualifying')) {
    return either(
      `${name} came through qualifying, beating ${beaten}.`,
      `${name} beat ${beaten} to qualify.`,
    );
  }
  if (dropped === null) return `${name} has beaten ${beaten} on the way here.`;
  const games = counted(dropped, 'game');
  return dropped === 0
    ? either(
        `${name} has beaten ${beaten} without dropping a game.`,
        `${name} has yet to drop a game here, having beaten ${beaten}.`,
      )
    : either(
        `${name} has beaten ${beaten}, dropping ${games} on the way.`,
        `${name} has beaten ${beaten} for the loss of ${games}.`,
      );
}

function gamesDropped(subject: Subject, match: ContestedMatch): number | undefined {
  const games = gamesOf(subject, match);
  return games.length > 0
    ? games.filter(([own, other]) => own < other).length
    : match.outcome.countOnly?.[subject.won(match) ? 1 : 0];
}

export function routeHere(subject: Subject): Finding | null {
  const { matches, missingRounds } = subject.route;
  if (matches.length === 0) return null;
  const losses = matches.filter(isContested).map((each) => gamesDropped(subject, each));
  const isScored = losses.length > 0 && losses.every((count) => count !== undefined);
  const dropped = isScored ? losses.reduce((sum, count) => sum + count) : null;
  const missing = missingRounds.length;
  return {
    text: describeRoute(subject, dropped),
    matches,
    figures: { wins: matches.filter(subject.won).length, ...(dropped !== null && { dropped }) },
    weight: 48 + (dropped === 0 && missing === 0 ? 4 * matches.length : 0),
    ...(missing > 0 && {
      gap: `${capitalised(counted(missing, 'earlier round is', 'earlier rounds are'))} missing.`,
    }),
  };
}
