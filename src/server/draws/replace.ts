import { OWNERS_WORK } from '../../api/fields/match.ts';
import type { MatchInput, MatchRecord } from '../../api/records/match.ts';
import { drawOfGender, formatOfDraw, placedPlayers } from '../../api/rules/record-rules.ts';
import { isLuckyLoser, LUCKY_LOSER } from '../../squash/rules/seeds.ts';
import { isOutBefore, stageOf } from '../../squash/rules/stages.ts';
import type { Store } from '../db/store.ts';
import { fillingOf } from '../matches/fill-fixture.ts';
import { saveMatch, type SavedMatch } from '../matches/save.ts';
import type { MatchKey } from '../matches/table.ts';
import { playersOf } from './survey.ts';

/* A lucky loser or a reserve takes over a withdrawn player's fixture, wherever she is entered. */

export interface Replacement {
  fixture: MatchRecord;
  leaverId: string;
  newcomerId: string;
  /** She has lost in this draw, and so comes back as a lucky loser. */
  hasLost: boolean;
}

export function hasWriting(store: Store, match: MatchRecord): boolean {
  return (
    OWNERS_WORK.some((name) => name !== 'predictionString' && match[name]) ||
    match.lead_picture !== undefined ||
    store.statements.ofMatch(match.id).length > 0
  );
}

/**
 * The fixture that a pairing would take over: one of its two has it in that round, and the other
 * is not in the running. A player who has been on court gives way only to one seeded as a lucky
 * loser, since anyone else more likely stands for a result that is yet to be corrected.
 */
export function replacementFor(
  store: Store,
  key: MatchKey,
  seedOf: (idName: string) => string | null | undefined,
): Replacement | undefined {
  const tournament = store.tournaments.get(key.tourn_id);
  if (!tournament) return undefined;
  const format = formatOfDraw(tournament, key.draw);
  const stage = stageOf(key.rndName, format);
  if (stage === 'groups') return undefined;
  const matches = store.matches
    .ofTournament(key.tourn_id)
    .filter(({ draw, schedule }) => draw === key.draw && schedule !== 'cancelled')
    .filter(({ rndName }) => stageOf(rndName, format) === stage);
  const runOf = (id: string): MatchRecord[] =>
    matches.filter((match) => playersOf(match).includes(id));
  const [fixture, other] = playersOf(key)
    .flatMap(runOf)
    .filter(({ rndName }) => rndName === key.rndName);
  if (!fixture || other || fixture.result) return undefined;
  const [leaverId = ''] = playersOf(fixture).filter((id) => !playersOf(key).includes(id));
  const [newcomerId = ''] = playersOf(key).filter((id) => !playersOf(fixture).includes(id));
  const hasLost = runOf(newcomerId).some(
    ({ result, rndName }) =>
      result && result.winner !== newcomerId && isOutBefore(rndName, key.rndName, format),
  );
  const places = (stage === 'main' && tournament.draws[key.draw]?.places) || [];
  const isInDraw = runOf(newcomerId).length > 0 || placedPlayers({ places }).includes(newcomerId);
  if (isInDraw && !hasLost) return undefined;
  if (runOf(leaverId).some(({ result }) => result) && !isLuckyLoser(seedOf(newcomerId) ?? null))
    return undefined;
  return { fixture, leaverId, newcomerId, hasLost };
}

/** The write that puts the newcomer on the side of the player who leaves. */
export function recastInput({ fixture, leaverId, newcomerId, hasLost }: Replacement): MatchInput {
  const side = fixture.id_name_one === leaverId ? 'one' : 'two';
  const { id, draw } = fixture;
  return {
    id,
    draw,
    [`id_name_${side}`]: newcomerId,
    ...(hasLost && { [`seed_${side}`]: LUCKY_LOSER }),
  };
}

/**
 * Gives a fixture its new player. It keeps its day, time and court, and its pick is withdrawn.
 * A stored draw gives her the place when it next advances.
 */
export function replacePlayer(
  store: Store,
  fixture: MatchRecord,
  input: MatchInput,
  { keepsWriting = false, fromDraw }: { keepsWriting?: boolean; fromDraw?: boolean } = {},
): SavedMatch {
  const isHeld = !keepsWriting && hasWriting(store, fixture);
  const held = isHeld && { draft: true, publish_at: null };
  return saveMatch(store, { ...input, ...held }, { fromDraw });
}

/** Saves the editor's form, in which the owner has the writing in view and says if it is a draft. */
export function saveFromEditor(store: Store, input: MatchInput): SavedMatch {
  const stored = input.id ? store.matches.get(input.id) : undefined;
  const { tourn_id, rndName, id_name_one, id_name_two } = { ...stored, ...input };
  const isRecast = id_name_one !== stored?.id_name_one || id_name_two !== stored?.id_name_two;
  if (!isRecast || !tourn_id || !rndName || !id_name_one || !id_name_two)
    return saveMatch(store, input);
  const seedField = (id: string): 'seed_one' | 'seed_two' =>
    id === id_name_one ? 'seed_one' : 'seed_two';
  const seedOf = (id: string): string | null => input[seedField(id)] ?? null;
  const draw =
    input.draw ?? stored?.draw ?? drawOfGender(store.players.get(id_name_one)?.gender ?? 0);
  const found = replacementFor(
    store,
    { tourn_id, draw, rndName, id_name_one, id_name_two },
    seedOf,
  );
  if (!found) return saveMatch(store, input);
  const { fixture, newcomerId, hasLost } = found;
  if (fixture.id === input.id) {
    const seeded = { ...input, ...(hasLost && { [seedField(newcomerId)]: LUCKY_LOSER }) };
    return replacePlayer(store, fixture, seeded, { keepsWriting: true });
  }
  // An added match shows nothing of the fixture's writing, so the draw asks about that.
  const takesOver =
    !input.id &&
    fixture.from_draw &&
    isLuckyLoser(seedOf(newcomerId)) &&
    !hasWriting(store, fixture);
  if (!takesOver) return saveMatch(store, input);
  const { record } = replacePlayer(store, fixture, recastInput(found));
  return { ...saveMatch(store, fillingOf(input, record)), change: 'updated' };
}
