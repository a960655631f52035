import { isDeepStrictEqual } from 'node:util';
import { badField } from '../../api/errors.ts';
import { LIMITS } from '../../api/limits.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import type { StatementInput } from '../../api/records/statement.ts';
import { kept, knownPlayer, required } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { keepBackIfDraft } from '../notes/save.ts';
import type { StatementFields } from './tables.ts';

function nextStatement(
  store: Store,
  field: string,
  input: StatementInput,
  stored: StatementFields | undefined,
): StatementFields {
  if (input.subject) knownPlayer(store, `${field}.subject`, input.subject);
  // A match that was cited before it went to the trash may come back.
  const citedBefore = new Set(stored?.evidence);
  const added = input.evidence?.filter((id) => !citedBefore.has(id)) ?? [];
  const known = store.matches.idsAmong(added, 'stored');
  if (added.some((id) => !known.has(id)))
    throw badField(
      `${field}.evidence`,
      'A statement cites a match that is not in the archive. Take that match out of its evidence.',
    );
  return {
    id: stored?.id ?? null,
    text: required(`${field}.text`, input.text ?? stored?.text, 'statement'),
    subject: kept(input.subject, stored?.subject),
    evidence: [...new Set(kept(input.evidence, stored?.evidence))],
  };
}

/** Those that are given take, in their order, the places that they held and then new ones. */
function inOrder(remaining: StatementFields[], given: StatementFields[]): StatementFields[] {
  const queue = [...given];
  const placed = remaining.map(
    (statement) => (given.some(({ id }) => id === statement.id) && queue.shift()) || statement,
  );
  return [...placed, ...queue];
}

export function saveStatements(store: Store, matchId: number, inputs: StatementInput[]): void {
  const before = store.statements.ofMatch(matchId).map(({ origin, ...fields }) => fields);
  const given: StatementFields[] = [];
  const named = new Map<number, StatementInput>();

  inputs.forEach((input, index) => {
    const field = `statements.${index}`;
    if (input.key) {
      if (input.hidden !== undefined) store.hiddenFacts.set(matchId, input.key, input.hidden);
      return;
    }
    const stored = before.find(({ id }) => id === input.id);
    if (!stored && (input.id || input.remove)) {
      throw badField(`${field}.id`, 'One of these statements is no longer on the match.');
    }
    if (stored && named.has(stored.id)) {
      throw badField(`${field}.id`, `The statement “${stored.text}” is listed twice.`);
    }
    if (stored) named.set(stored.id, input);
    if (!input.remove) given.push(nextStatement(store, field, input, stored));
  });

  const after = inOrder(
    before.filter(({ id }) => !named.get(id)?.remove),
    given,
  );
  if (after.length > LIMITS.statementsPerMatch) {
    const message = `A match may have ${LIMITS.statementsPerMatch} statements, and this would make ${after.length}.`;
    throw badField('statements', message);
  }
  if (!isDeepStrictEqual(after, before)) store.statements.replace(matchId, after);
}

/** As the owner writes them, and not as an import brings them: the draft is then kept back. */
export function saveOwnersStatements(
  store: Store,
  match: MatchRecord,
  inputs: StatementInput[],
): void {
  if (inputs.length === 0) return;
  saveStatements(store, match.id, inputs);
  keepBackIfDraft(store, match);
}
