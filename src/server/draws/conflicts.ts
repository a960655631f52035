import { OWNERS_WORK } from '../../api/fields/match.ts';
import type { ConflictWay, DrawAddress, DrawConflict } from '../../api/records/draw.ts';
import { ApiError } from '../../api/errors.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { placedPlayers, playerIn } from '../../api/rules/record-rules.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { roundOrder } from '../../squash/rules/rounds.ts';
import { listed } from '../../squash/text/wording.ts';
import type { Store } from '../db/store.ts';
import { matchTitle } from '../matches/read.ts';
import { saveMatch } from '../matches/save.ts';
import { advanceDraw, fixtureInput, sortStrays, surveyDraw } from './advance.ts';
import { workIn } from './owners-work.ts';
import { givePlaces } from './save.ts';
import { overlaps, playersOf, type Settled } from './survey.ts';

type Way = DrawConflict['ways'][number] & { take: () => void };
type Conflict = Omit<DrawConflict, 'ways'> & { ways: Way[] };

const nameOf = (store: Store, idName: string): string => store.players.get(idName)?.name ?? idName;

const pairingTitle = (store: Store, { entrants }: Settled): string =>
  entrants.map(({ playerId }) => nameOf(store, playerId)).join(' v ');

function replacing(store: Store, match: MatchRecord, pairing: Settled): Way[] {
  if (match.result || pairing.match) return [];
  const isWritten =
    OWNERS_WORK.some((name) => name !== 'predictionString' && match[name]) ||
    store.statements.ofMatch(match.id).length > 0;
  const effects = [
    'It keeps its day, time and court.',
    match.predictionString && 'The pick is withdrawn.',
    isWritten && 'What you wrote is kept as a draft, for you to revise.',
  ];
  const take = (): void => {
    const input = fixtureInput(store, match, pairing, match);
    saveMatch(
      store,
      { ...input, ...(isWritten && { draft: true, publish_at: null }) },
      { fromDraw: true },
    );
  };
  const label = `Make it ${pairingTitle(store, pairing)}`;
  return [{ way: 'replace', label, effect: effects.filter(Boolean).join(' '), take }];
}

/** A match entered by hand may name a lucky loser, in place of someone who has yet to play. */
function placing(store: Store, match: MatchRecord, pairing: Settled): Way[] {
  const places = store.tournaments.get(match.tourn_id)?.draws[match.draw]?.places ?? [];
  const playerId = playersOf(match).find((id) => !placedPlayers({ places }).includes(id));
  const leaver = pairing.entrants.find((each) => !playersOf(match).includes(each.playerId));
  if (match.from_draw || !playerId || !leaver) return [];
  const place = places.findIndex((each) => playerIn(each)?.id_name === leaver.playerId);
  const hasPlayed = store.matches
    .ofPlayer(leaver.playerId)
    .some(({ tourn_id, result, from_draw }) => tourn_id === match.tourn_id && from_draw && result);
  if (place < 0 || hasPlayed) return [];
  const seed = playerId === match.id_name_one ? match.seed_one : match.seed_two;
  return [
    {
      way: 'place',
      label: `Give ${nameOf(store, playerId)} the place`,
      effect: `${nameOf(store, leaver.playerId)} leaves the draw, and this match stands.`,
      take: () => givePlaces(store, match, [{ place, entrant: { playerId, seed } }]),
    },
  ];
}

function trashing(store: Store, match: MatchRecord, pairing: Settled | undefined): Way {
  const isDue = pairing && !pairing.match;
  const take = (): void => {
    store.matches.moveToTrash(match.id, store.now());
    advanceDraw(store, match.tourn_id, match.draw, { leaveTrash: true });
    const made = isDue && store.matches.find(fixtureInput(store, match, pairing));
    const { date_time, date_known, court } = match;
    if (made) saveMatch(store, { id: made.id, date_time, date_known, court }, { isAnyYear: true });
  };
  const next = isDue ? ` ${pairingTitle(store, pairing)} takes its day, time and court.` : '';
  return {
    way: 'trash',
    label: 'Move it to the trash',
    effect: `It stays whole in the trash.${next}`,
    take,
  };
}

function conflictsOf(store: Store, address: DrawAddress): Conflict[] {
  const state = surveyDraw(store, address);
  if (!state) return [];
  return sortStrays(store, state).asked.map((match) => {
    const pairing = state.settled.find((each) => overlaps(each, match));
    const cause = state.settled.findLast(
      ({ round, match: earlier }) =>
        earlier &&
        roundOrder(round) < roundOrder(match.rndName) &&
        playersOf(match).some(
          (id) => playersOf(earlier).includes(id) && earlier.result?.winner !== id,
        ),
    );
    const work = workIn(store, match);
    const instead = pairing
      ? `The draw gives ${pairingTitle(store, pairing)} instead.`
      : 'The draw does not lead to this match.';
    const workNote =
      work.length > 0 ? ` The match has ${listed(work)}, so it was left as it is.` : '';
    return {
      match,
      message: `${matchTitle(store, match)}. ${instead}${workNote}`,
      cause_id: cause?.match?.id ?? null,
      ways: [
        ...(pairing
          ? [...replacing(store, match, pairing), ...placing(store, match, pairing)]
          : []),
        trashing(store, match, pairing),
      ],
    };
  });
}

/** They are worked out afresh, so correcting a result back ends one as well. */
export function drawConflicts(store: Store): DrawConflict[] {
  return store.tournaments
    .all()
    .flatMap(({ tourn_id, draws }) =>
      DRAW_NAMES.flatMap((draw) =>
        draws[draw]?.places || draws[draw]?.fixtures ? conflictsOf(store, { tourn_id, draw }) : [],
      ),
    )
    .map((conflict) => ({ ...conflict, ways: conflict.ways.map(({ take, ...way }) => way) }));
}

export function settleConflict(store: Store, matchId: number, way: ConflictWay): void {
  const match = store.matches.get(matchId);
  const conflict = match && conflictsOf(store, match).find((each) => each.match.id === matchId);
  if (!conflict) {
    throw new ApiError('not_found', 'That has already been settled.', {
      forPrograms: `Match ${matchId} is in no conflict with a draw.`,
    });
  }
  const chosen = conflict.ways.find((each) => each.way === way);
  if (!chosen) {
    throw new ApiError(
      'clash',
      'The match or its draw has changed since. Look at the choices again.',
      {
        field: 'way',
        forPrograms: `The ways to settle match ${matchId} are: ${conflict.ways.map((each) => each.way).join(', ')}.`,
      },
    );
  }
  chosen.take();
}
