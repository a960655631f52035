import { ApiError } from '../../../api/errors.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import type { StatementRecord } from '../../../api/records/statement.ts';
import { fieldsOf, settle } from '../saving/fields.ts';
import type { Saving } from '../saving/editor.ts';
import { hasPreview, matchChanges, statementChanges } from './changes.ts';
import { EMPTY_FORM, FIELD_NAMES, formOf, type FieldName, type MatchForm } from './form.ts';
import { isSamePair } from './players.ts';
import { loadSaved, type SavedMatch } from './state.ts';

type MatchSaving = Saving<MatchForm, SavedMatch>;

const STATEMENT_FIELDS: FieldName[] = ['statements', 'hiding'];
const PLAYER_FIELDS = FIELD_NAMES.filter((field) => /_(one|two)$/.test(field));
const MATCH_FIELDS = FIELD_NAMES.filter((field) => !STATEMENT_FIELDS.includes(field));

/** The id of a new match that was added although its reply never came. */
async function idOfUnanswered({ call, get }: MatchSaving): Promise<number | undefined> {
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
async function takeUpFixture({ call, get, update }: MatchSaving): Promise<SavedMatch | undefined> {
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
  update({ ...typing, unanswered: [] });
  return saved;
}

export async function findSaved(saving: MatchSaving): Promise<SavedMatch | undefined> {
  const id = await idOfUnanswered(saving);
  return id ? loadSaved(saving.call, id) : takeUpFixture(saving);
}

function settleStatements(
  { get, update }: MatchSaving,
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
async function sendMatch(saving: MatchSaving, sent: MatchForm): Promise<boolean> {
  const { call, get, update } = saving;
  const { saved, base } = get();
  const changes = matchChanges(saved ? base : EMPTY_FORM, sent);
  // A draw's bare fixture only shows as a draft. It becomes one with the first words to hold back.
  const isUnpublishedPreview = sent.publication.mode === 'draft' && hasPreview(sent);
  if (saved?.match.from_draw && !saved.match.draft && isUnpublishedPreview) changes.draft = true;
  if (Object.keys(changes).length === 0) return false;
  const write = (to: MatchRecord | undefined, input: object): Promise<MatchRecord> =>
    call('saveMatch', { input: { ...input, id: to?.id, version: to?.version } });

  const statement_changes = statementChanges(base, sent);
  const hasStatements = statement_changes.length > 0;
  let match = await write(saved?.match, {
    ...changes,
    ...(hasStatements && { statement_changes }),
  });
  // A replacement voids a pick that reads as before, but this one was made for the new pair.
  const { predictionString } = sent;
  if (predictionString.trim() && !match.predictionString)
    match = await write(match, { predictionString });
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

async function sendStatements(saving: MatchSaving, sent: MatchForm): Promise<boolean> {
  const { saved, base } = saving.get();
  const changes = statementChanges(base, sent);
  if (!saved || changes.length === 0) return false;
  const input = { match_id: saved.match.id, statements: changes };
  settleStatements(saving, sent, await saving.call('saveStatements', { input }));
  return true;
}

export async function send(saving: MatchSaving, sent: MatchForm): Promise<boolean> {
  try {
    return (await sendMatch(saving, sent)) || (await sendStatements(saving, sent));
  } catch (error) {
    if (error instanceof ApiError && error.code === 'clash' && error.field === 'id_name_two') {
      const message = 'These two already meet in this round. Open that match from Matches.';
      throw new ApiError('clash', message, { field: error.field });
    }
    throw error;
  }
}
