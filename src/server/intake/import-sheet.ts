import { ApiError, badField } from '../../api/errors.ts';
import type {
  CheckedSheet,
  SheetInput,
  SheetPlace,
  SheetReview,
} from '../../api/records/draw-sheet.ts';
import type { ImportReport, ImportReview } from '../../api/records/import.ts';
import { readCountry } from '../../squash/players/countries.ts';
import { firstNameFirst } from '../../squash/players/names.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { knownPlayer, knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { applyPlan } from './apply/apply-plan.ts';
import { applyDraws } from './apply/draws.ts';
import { REPLACEMENT } from './apply/replacements.ts';
import { emptyReport, withTournamentsAndPlayers } from './apply/report.ts';
import { readSheet } from './draw-sheet/read-sheet.ts';
import type { Plan } from './plan/plan.ts';
import { ALL_AS_STATED } from './plan/questions.ts';
import { resolveDraw, type ResolvedPlace } from './resolve/resolve-draw.ts';
import type { IncomingDraw, IncomingPlace } from './rows/incoming.ts';
import { refusal, RowsRefused } from './rows/refusal.ts';
import { rememberImport } from '../history/remember.ts';

function drawsIn({ store, options, questions, notes }: Plan, text: string): IncomingDraw[] {
  const { tourn_id, draw } = options;
  if (tourn_id === undefined) {
    throw refusal([
      { line: 1, message: 'A draw sheet names no tournament. Choose the one that it is for.' },
    ]);
  }
  const sheet = readSheet(text, knownTournament(store, 'tourn_id', tourn_id), draw, questions);
  notes.push(...sheet.notes);
  return sheet.draws.map((each) => ({ ...each, tournament: { id: tourn_id } }));
}

export function importSheet(plan: Plan, text: string): ImportReport {
  return applyDraws(plan, drawsIn(plan, text));
}

function asReviewed({ players }: Plan, place: ResolvedPlace): SheetPlace {
  if (place === null || place === 'bye') return place;
  const { name, seed, country, player, candidates } = place;
  const entrant = { name: firstNameFirst(name), seed, country };
  if (player && !players.isNew(player))
    return { ...entrant, name: player.name, id_name: player.id_name };
  const ids = candidates.filter((each) => !players.isNew(each)).map(({ id_name }) => id_name);
  return ids.length > 0 ? { ...entrant, candidates: ids } : entrant;
}

/** Places that can't be saved yet are still shown, since the owner may mend them first. */
function tryOut(plan: Plan, rows: IncomingDraw[]): ImportReport {
  try {
    if (plan.questions.open.length === 0) return applyDraws(plan, rows, { isWhole: true });
  } catch (error) {
    if (!(error instanceof RowsRefused)) throw error;
    plan.notes.push(...error.faults);
  }
  return emptyReport();
}

/** Says how a sheet is understood, and saves nothing. Its places may be mended before they are saved. */
export function reviewSheet(store: Store, input: SheetInput): SheetReview {
  if (input.places) return reviewPlaces(store, { ...input, places: input.places });
  const work = (plan: Plan): Partial<ImportReview> & ImportReport & Pick<SheetReview, 'draws'> => {
    let draws: SheetReview['draws'] = [];
    const report = withTournamentsAndPlayers(store, () => {
      const rows = drawsIn(plan, input.text);
      draws = rows.map((row) => {
        const { draw = row.draw ?? input.draw, places } = resolveDraw(plan, row);
        return { draw, places: places.map((place) => asReviewed(plan, place)) };
      });
      return tryOut(plan, rows);
    });
    return { ...report, draws };
  };
  const options = { ...input, review: true };
  const review = applyPlan(store, { source: 'sheet', options, work });
  const { draws, questions = [], changes, problems } = review;
  return { draws, questions, changes, problems };
}

function applyPlaces(
  store: Store,
  { tourn_id, draw, places, choices }: CheckedSheet,
  review: boolean,
): ImportReport & Partial<ImportReview> {
  const tournament = knownTournament(store, 'tourn_id', tourn_id);
  const incoming = places.map((place): IncomingPlace => {
    if (place === null || place === 'bye') return place;
    if (place.candidates?.length)
      throw badField('places', `Nothing was saved. Say who "${place.name}" is first.`);
    const known = place.id_name ? knownPlayer(store, 'places', place.id_name) : undefined;
    return {
      name: known?.name ?? place.name,
      idName: known?.id_name,
      seed: place.seed,
      country: readCountry(place.country ?? '') ?? undefined,
    };
  });
  const row = { line: 1, tournament: { id: tourn_id }, draw, places: incoming };
  try {
    return applyPlan(store, {
      source: 'sheet',
      // The checked places are themselves the answers.
      options: { choices: { ...ALL_AS_STATED, player: 'new', ...choices }, review },
      work: (plan) =>
        withTournamentsAndPlayers(store, () => applyDraws(plan, [row], { isWhole: true })),
      keep: (save) =>
        rememberImport(store, `${DRAW_TITLES[draw]} draw of ${tournament.name}`, save),
    });
  } catch (error) {
    if (!(error instanceof RowsRefused)) throw error;
    // A bracket has no lines to point to.
    throw new ApiError('bad_input', `Nothing was saved. ${error.faults[0]?.message}`, {
      field: 'places',
    });
  }
}

/** Places that have been checked leave only one thing to ask: what becomes of the owner's work. */
function reviewPlaces(store: Store, input: CheckedSheet): SheetReview {
  const { questions = [], changes, problems } = applyPlaces(store, input, true);
  const asked = questions
    .filter(({ kind }) => kind === REPLACEMENT)
    .map((each) => (input.choices?.[each.key] ? each : { ...each, chosen: null }));
  return { draws: [], questions: asked, changes, problems };
}

/** Saves a checked draw with its new players, as an import that can be undone. */
export function confirmSheet(store: Store, input: CheckedSheet): ImportReport {
  return applyPlaces(store, input, false);
}
