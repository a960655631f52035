import type {
  CheckedSheet,
  SheetEntrant,
  SheetInput,
  SheetReview,
} from '../../api/records/draw-sheet.ts';
import { ApiError, badField } from '../../api/errors.ts';
import type { ImportProblem, ImportReport } from '../../api/records/import.ts';
import { readCountry } from '../../squash/players/countries.ts';
import type { DrawName } from '../../squash/model.ts';
import { firstNameFirst } from '../../squash/players/names.ts';
import { resolutionOf } from '../../squash/players/name-resolver.ts';
import { DRAW_TITLES } from '../../squash/text/wording.ts';
import { knownPlayer, knownTournament } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { applyDraws } from './apply/draws.ts';
import { withTournamentsAndPlayers } from './apply/report.ts';
import { readSheet } from './draw-sheet/read-sheet.ts';
import { Plan } from './plan/plan.ts';
import { bestIn, otherDraw, PlayerDirectory } from './resolve/players.ts';
import type { IncomingPlace } from './rows/incoming.ts';
import { byLine, refusal, RowsRefused } from './rows/refusal.ts';
import { rememberImport } from './undo/remember-import.ts';

/** Nobody is there to ask, so a doubtful name is a new player's and is reported. Call it inside a transaction. */
export function importSheet(plan: Plan, text: string): ImportReport {
  const { store, questions } = plan;
  const { tourn_id, draw } = plan.options;
  if (tourn_id === undefined) {
    throw refusal([
      { line: 1, message: 'A draw sheet names no tournament. Choose the one that it is for.' },
    ]);
  }
  const { draws, notes } = readSheet(
    text,
    knownTournament(store, 'tourn_id', tourn_id),
    draw,
    questions,
  );
  const report = applyDraws(
    plan,
    draws.map((each) => ({ ...each, tournament: { id: tourn_id } })),
  );
  return { ...report, problems: [...notes, ...report.problems].sort(byLine) };
}

function reviewPlaces(
  places: IncomingPlace[],
  draw: DrawName,
  directory: PlayerDirectory,
  problems: ImportProblem[],
): CheckedSheet['places'] {
  const found = places.map((place) =>
    place && place !== 'bye' ? directory.candidates(place) : [],
  );
  const resolutions = found.map((candidates) => resolutionOf(bestIn(draw, candidates)));
  // Two near names in one draw are two people.
  const named = new Set(
    resolutions.flatMap(({ status, candidates }) => (status === 'found' ? candidates : [])),
  );
  return places.map((place, index) => {
    if (place === null || place === 'bye') return place;
    const { name, seed, country, line = 1 } = place;
    const entrant: SheetEntrant = { name: firstNameFirst(name), seed, country };
    const { status, candidates = [] } = resolutions[index] ?? {};
    const [player] = candidates;
    if (status === 'found' && player)
      return { ...entrant, name: player.name, id_name: player.id_name };
    if (bestIn(otherDraw(draw), found[index] ?? []).some(({ fit }) => fit === 'exact')) {
      const message = `${name} is known among the ${otherDraw(draw)}. Check that this is the ${draw}’s draw.`;
      problems.push({ line, message });
    }
    const within = directory.namedWithin(name);
    const free = [...new Set([...candidates, ...(within ? [within] : [])])].filter(
      (each) => !named.has(each),
    );
    return free.length > 0 ? { ...entrant, candidates: free.map((it) => it.id_name) } : entrant;
  });
}

/** Says how a sheet is understood, and saves nothing. */
export function reviewSheet(store: Store, input: SheetInput): SheetReview {
  const tournament = knownTournament(store, 'tourn_id', input.tourn_id);
  const { draws, notes } = readSheet(input.text, tournament, input.draw);
  const directory = new PlayerDirectory(store);
  return {
    draws: draws.map(({ draw = input.draw, places }) => ({
      draw,
      places: reviewPlaces(places, draw, directory, notes),
    })),
    problems: notes.sort(byLine),
  };
}

/** Saves a checked draw with its new players, as an import that can be undone. Call it inside a transaction. */
export function confirmSheet(store: Store, { tourn_id, draw, places }: CheckedSheet): ImportReport {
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
    return rememberImport(store, `${DRAW_TITLES[draw]} draw of ${tournament.name}`, () =>
      withTournamentsAndPlayers(store, () =>
        applyDraws(new Plan(store, 'sheet'), [row], { isWhole: true }),
      ),
    );
  } catch (error) {
    if (!(error instanceof RowsRefused)) throw error;
    // A bracket has no lines to point to.
    throw new ApiError('bad_input', `Nothing was saved. ${error.faults[0]?.message}`, {
      field: 'places',
    });
  }
}
