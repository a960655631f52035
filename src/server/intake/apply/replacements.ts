import type { DrawAddress } from '../../../api/records/draw.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { nameKey } from '../../../squash/players/names.ts';
import { isLuckyLoser, LUCKY_LOSER } from '../../../squash/rules/seeds.ts';
import { conflictsOf } from '../../draws/conflicts.ts';
import { recastInput, replacementFor, replacePlayer } from '../../draws/replace.ts';
import { playersOf } from '../../draws/survey.ts';
import type { MatchKey } from '../../matches/table.ts';
import type { Plan } from '../plan/plan.ts';
import type { ResolvedMatch } from '../plan/planned-rows.ts';
import type { Choice } from '../plan/questions.ts';
import { holdsPickOrWriting, replacingChoices, type Replacing } from '../resolve/replacement.ts';
import type { PlacedMatch } from '../resolve/rounds.ts';

export const REPLACEMENT = 'replacement';

interface TakenOver {
  before: MatchRecord;
  after: MatchRecord;
  remarks: string[];
}

/** Lets the rows of one import take over the fixtures of players who have withdrawn. */
export class Replacements {
  readonly #plan: Plan;
  /** By tournament, the players whom the rows name, and who therefore have not withdrawn. */
  readonly #named = new Map<number, Set<string>>();
  /** By tournament, those who had a fixture before the rows. It keeps a large file quick. */
  readonly #due = new Map<number, Set<string>>();

  constructor(plan: Plan, placed: PlacedMatch[]) {
    this.#plan = plan;
    for (const [id, rows] of Map.groupBy(placed, ({ key }) => key.tourn_id)) {
      this.#named.set(id, new Set(rows.flatMap(({ key }) => playersOf(key))));
    }
  }

  #dueIn(id: number): Set<string> {
    let due = this.#due.get(id);
    if (!due) {
      const fixtures = this.#plan.store.matches.ofTournament(id).filter(({ result }) => !result);
      this.#due.set(id, (due = new Set(fixtures.flatMap(playersOf))));
    }
    return due;
  }

  /** For a row that is no stored match. While its question is open, the review shows it as done. */
  takeOver(match: ResolvedMatch, key: MatchKey): TakenOver | undefined {
    const { store, players, questions, source, isText } = this.#plan;
    const { line, part, exported, schedule } = match.row;
    if (exported || schedule === 'cancelled') return undefined;
    if (!playersOf(key).some((id) => this.#dueIn(key.tourn_id).has(id))) return undefined;
    const [one, two] = match.entrants;
    const entrantOf = (id: string): typeof one => (one.player.id_name === id ? one : two);
    const found = replacementFor(store, key, (id) => entrantOf(id).seed);
    if (!found || this.#named.get(key.tourn_id)?.has(found.leaverId)) return undefined;

    const { fixture, leaverId, newcomerId, hasLost } = found;
    const newcomer = entrantOf(newcomerId);
    const { name } = newcomer.player;
    const leaver = players.get(leaverId)?.name ?? leaverId;
    const isOutsider = fixture.from_draw && !hasLost;
    // An article has asked already, and a table's name from outside the draw is reported.
    const isStated =
      isLuckyLoser(newcomer.seed ?? null) || source === 'wiki' || (isOutsider && !isText);
    let answer: Replacing | 'both' | undefined;
    if (!isStated || holdsPickOrWriting(store, fixture)) {
      const yes = replacingChoices(store, fixture, `${name}, in place of ${leaver}`);
      const both = { value: 'both', label: 'Both matches stand', meaning: 'both' } as const;
      const choices: Choice<Replacing | 'both'>[] =
        isStated || fixture.from_draw ? yes : [{ ...both, isAsStated: true }, ...yes];
      answer = questions.ask({
        ...{ line, part, kind: 'newcomer', about: nameKey(newcomer.name), choices },
        question: `You have ${fixture.name_one} v ${fixture.name_two} in this round. Does ${name} take the place of ${leaver}?`,
      });
    }
    if (answer === 'both') return undefined;
    if (hasLost) newcomer.seed = LUCKY_LOSER;
    const { record } = replacePlayer(store, fixture, recastInput(found), answer);
    const isReported = isOutsider && !isText;
    const remarks = isReported ? [] : [`${name} takes the place of ${leaver}.`];
    return { before: fixture, after: record, remarks };
  }
}

/** Saves a draw's places, and asks at once about each fixture with work that they no longer lead to. */
export function settlingConflicts(
  { store, questions }: Plan,
  line: number,
  address: DrawAddress,
  savePlaces: () => void,
): void {
  const known = new Set(conflictsOf(store, address).map(({ match }) => match.id));
  savePlaces();
  for (const { match, recast, ways, instead } of conflictsOf(store, address)) {
    if (known.has(match.id) || match.result) continue;
    const replacing = recast
      ? replacingChoices(store, match, recast.label).map((choice) => ({
          ...choice,
          meaning: () =>
            replacePlayer(store, match, recast.input, { ...choice.meaning, fromDraw: true }),
        }))
      : [];
    const trashing = ways
      .filter(({ way }) => way === 'trash')
      .map(({ way, label, take }) => ({ value: way, label, meaning: take, isAsStated: !recast }));
    questions.ask<() => unknown>({
      ...{ line, kind: REPLACEMENT, scope: 'file', choices: [...replacing, ...trashing] },
      about: `${match.id}`,
      question: `${instead} What becomes of ${match.name_one} v ${match.name_two}?`,
    })?.();
  }
}
