import type { Client } from '../../../api/client.ts';
import { ApiError } from '../../../api/errors.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import { settle } from '../saving/fields.ts';
import type { EditingAccess, SaveOutcome } from '../saving/open-editing.ts';
import { hasPreview, matchChanges, statementChanges } from './changes.ts';
import { checkForm } from './checks.ts';
import { fieldsOf } from '../saving/fields.ts';
import { EMPTY_FORM, FIELD_NAMES, formOf, type FieldName, type MatchForm } from './form.ts';
import { isSamePair } from './players.ts';
import { caughtUp, loadSaved, type SavedMatch } from './state.ts';

export interface Saving extends EditingAccess<MatchForm, SavedMatch> {
  call: Client;
}

const MAX_TRIES = 3;
const STATEMENT_FIELDS: FieldName[] = ['statements', 'hiding'];
const PLAYER_FIELDS = FIELD_NAMES.filter((field) => /_(one|two)$/.test(field));
const MATCH_FIELDS = FIELD_NAMES.filter((field) => !STATEMENT_FIELDS.includes(field));

/** The id of a new match that was added although its reply never came. */
async function idOfUnanswered({ call, get }: Saving): Promise<number | undefined> {
  for (const sent of get().unanswered) {
    // An owner's call, since a visitor's list of matches would leave a draft out.
    await call('getSite');
    const matches = await call('getMatches', { params: { tournamentId: sent.tourn_id ?? 0 } });
    const added = matches.find(
      (match) => match.rndName === sent.rndName && isSamePair(match, sent),
    );
    if (added) return added.id;
  }
}

/** A new match between a pair that the draw has already made is that fixture. */
async function takeUpFixture({ call, get, update }: Saving): Promise<void> {
  const { form } = get();
  if (!form.tourn_id) return;
  const matches = await call('getMatches', { params: { tournamentId: form.tourn_id } });
  const fixture = matches.find(
    (match) => match.from_draw && match.rndName === form.rndName && isSamePair(match, form),
  );
  if (!fixture) return;
  const saved = await loadSaved(call, fixture.id);
  // Its players are the draw's, in the draw's order. All else that was typed is laid over it.
  const players = fieldsOf(formOf(saved.match, saved.statements), PLAYER_FIELDS);
  const typing = { base: { ...get().base, ...players }, form: { ...get().form, ...players } };
  update(caughtUp({ ...typing, unanswered: [] }, saved));
}

async function catchUp(saving: Saving): Promise<void> {
  const id = saving.get().saved?.match.id ?? (await idOfUnanswered(saving));
  if (!id) return takeUpFixture(saving);
  const saved = await loadSaved(saving.call, id);
  saving.update(caughtUp(saving.get(), saved));
}

function settleStatements(
  { get, update }: Saving,
  sent: MatchForm,
  statements: StatementRecord[],
): void {
  const { saved } = get();
  if (!saved) return;
  update({
    saved: { ...saved, statements },
    ...settle(get(), sent, formOf(saved.match, statements), STATEMENT_FIELDS),
  });
}

/** The statements go with it, so that a refusal of either saves neither. */
async function sendMatch(saving: Saving, sent: MatchForm): Promise<boolean> {
  const { call, get, update } = saving;
  const { saved, base } = get();
  const changes = matchChanges(saved ? base : EMPTY_FORM, sent);
  // A draw's bare fixture only shows as a draft. It becomes one with the first words to hold back.
  const isHeld = sent.publication.mode === 'draft' && hasPreview(sent);
  if (saved?.match.from_draw && !saved.match.draft && isHeld) changes.draft = true;
  if (Object.keys(changes).length === 0) return false;
  const send = (to: MatchRecord | undefined, input: object): Promise<MatchRecord> =>
    call('saveMatch', { input: { ...input, id: to?.id, version: to?.version } });

  const statement_changes = statementChanges(base, sent);
  const hasStatements = statement_changes.length > 0;
  let match = await send(saved?.match, { ...changes, ...(hasStatements && { statement_changes }) });
  // A replacement voids a pick that reads as before, but this one was made for the new pair.
  const { predictionString } = sent;
  if (predictionString.trim() && !match.predictionString)
    match = await send(match, { predictionString });
  update({
    saved: { statements: [], earlierWriteUps: [], ...saved, match },
    ...settle(get(), sent, formOf(match, saved?.statements ?? []), MATCH_FIELDS),
  });
  if (hasStatements) {
    const statements = await call('getMatchStatements', { params: { matchId: match.id } });
    settleStatements(saving, sent, statements);
  }
  return true;
}

async function sendStatements(saving: Saving, sent: MatchForm): Promise<boolean> {
  const { saved, base } = saving.get();
  const changes = statementChanges(base, sent);
  if (!saved || changes.length === 0) return false;
  const input = { match_id: saved.match.id, statements: changes };
  settleStatements(saving, sent, await saving.call('saveStatements', { input }));
  return true;
}

/** Saves what was typed on top of the newest version, or stops at a clash. */
export async function save(saving: Saving, tries = MAX_TRIES): Promise<SaveOutcome> {
  if (saving.get().clashes.length === 0) await catchUp(saving);
  const { base, form, clashes, unanswered } = saving.get();
  if (clashes.length > 0) return 'clash';
  checkForm(base, form, new Date());

  saving.update({ unanswered: [...unanswered, form] });
  try {
    const wrote = (await sendMatch(saving, form)) || (await sendStatements(saving, form));
    saving.update({ unanswered: [], restoredFrom: null });
    // This only renews the computed statements and earlier write-ups: the save stands without it.
    await catchUp(saving).catch(() => undefined);
    return wrote || unanswered.length > 0 ? 'saved' : 'unchanged';
  } catch (error) {
    const isRefusal = error instanceof ApiError && error.status < 500;
    if (isRefusal) saving.update({ unanswered });
    if (isRefusal && error.field === 'version' && tries > 1) return save(saving, tries - 1);
    if (isRefusal && error.code === 'clash' && error.field === 'id_name_two') {
      const message = 'These two already meet in this round. Open that match from Matches.';
      throw new ApiError('clash', message, { field: error.field });
    }
    throw error;
  }
}
