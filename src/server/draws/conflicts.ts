import type { ConflictWay, DrawAddress, DrawConflict } from '../../api/records/draw.ts';
import { ApiError } from '../../api/errors.ts';
import type { MatchInput, MatchRecord } from '../../api/records/match.ts';
import { placedPlayers, playerIn } from '../../api/rules/record-rules.ts';
import { DRAW_NAMES } from '../../squash/model.ts';
import { roundOrder } from '../../squash/rules/rounds.ts';
import { listed } from '../../squash/text/wording.ts';
import type { Store } from '../db/store.ts';
import { matchTitle } from '../matches/read.ts';
import { saveMatch } from '../matches/save.ts';
import { advanceDraw, fixtureInput, sortStrays, surveyDraw } from './advance.ts';
import { workIn } from './owners-work.ts';
import { hasWriting, replacePlayer } from './replace.ts';
import { givePlaces } from './save.ts';
import { overlaps, playersOf, type Settled } from './survey.ts';

type Way = DrawConflict['ways'][number] & { take: () => void };
/** The write that makes a fixture the pairing that its draw gives. */
interface Recast {
  title: string;
  label: string;
  input: MatchInput;
}
type Conflict = Omit<DrawConflict, 'ways'> & {
  ways: Way[];
  instead: string;
  recast: Recast | undefined;
};

const nameOf = (store: Store, idName: string): string => store.players.get(idName)?.name ?? idName;

const pairingTitle = (store: Store, { entrants }: Settled): string =>
  entrants.map(({ playerId }) => nameOf(store, playerId)).join(' v ');

function recastOf(store: Store, match: MatchRecord, pairing?: Settled): Recast | undefined {
  if (!pairing || match.result || pairing.match) return undefined;
  const title = pairingTitle(store, pairing);
  return { title, label: `Make it ${title}`, input: fixtureInput(store, match, pairing, match) };
}

function replacing(store: Store, match: MatchRecord, { title, label, input }: Recast): Way {
  const effects = [
    'It keeps its day, time and court.',
    match.predictionString && 'The pick is withdrawn.',
    hasWriting(store, match) && 'What you wrote is kept as a draft, for you to revise.',
  ];
  return {
    way: 'replace',
    label,
    effect: effects.filter(Boolean).join(' '),
    outcome: `${title} now fits the draw.`,
    take: () => replacePlayer(store, match, input, { fromDraw: true }),
  };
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
      outcome: `${match.name_one} v ${match.name_two} now fits the draw.`,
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
    outcome: `${match.name_one} v ${match.name_two} is in the trash.`,
    take,
  };
}

export function conflictsOf(store: Store, address: DrawAddress): Conflict[] {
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
    const recast = recastOf(store, match, pairing);
    return {
      match,
      instead,
      recast,
      message: `${matchTitle(store, match)}. ${instead}${workNote}`,
      cause_id: cause?.match?.id ?? null,
      ways: [
        ...(recast ? [replacing(store, match, recast)] : []),
        ...(pairing ? placing(store, match, pairing) : []),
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
    .map(({ instead, recast, ways, ...conflict }) => ({
      ...conflict,
      ways: ways.map(({ take, ...way }) => way),
    }));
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
