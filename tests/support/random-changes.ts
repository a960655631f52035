import { DAY_MS, diceOf, type Changes, type Subject } from './changes/choices.ts';
import { importResults, MATCH_CHANGES } from './changes/matches.ts';
import { PLAYER_CHANGES } from './changes/players.ts';
import { SITE_CHANGES } from './changes/site.ts';
import { TOURNAMENT_CHANGES } from './changes/tournaments.ts';

/** The refusals that a random choice can rightly earn. */
const CLASH = /answered (400|409)/;
const MOST_TRIES = 40;
const FEWEST_MATCHES = 12;

const CLOCK_CHANGES: Changes = {
  async newDay({ owner, moveClock, dayIn, word, tourn_id, oneOf }) {
    // A day changes pages only around a tournament.
    if (oneOf([true, false]))
      await owner.addTournament({ tourn_id, venue: word(), start_date: null, end_date: dayIn(1) });
    await owner.untilLive();
    await moveClock!(oneOf([0.5, 1, 3]) * DAY_MS);
  },
};

const CHANGES = {
  ...MATCH_CHANGES,
  ...TOURNAMENT_CHANGES,
  ...PLAYER_CHANGES,
  ...SITE_CHANGES,
  ...CLOCK_CHANGES,
};
export const KINDS = Object.keys(CHANGES);

/** Every kind of write, with its details drawn from a seed. It first imports a few results. */
export async function randomChanges(subject: Subject, seed: number) {
  const dice = diceOf(seed, subject.now);
  const { oneOf, someOf } = dice;
  const kinds = KINDS.filter((kind) => subject.moveClock || !(kind in CLOCK_CHANGES));

  async function stockedSnapshot() {
    const snapshot = await subject.snapshot();
    if (snapshot.matches.length >= FEWEST_MATCHES) return snapshot;
    await importResults({ ...subject, ...dice });
    return stockedSnapshot();
  }

  /** Gives why nothing was saved, if the choice clashed with what is there or changed nothing. */
  async function attempt(kind: string): Promise<string | undefined> {
    const { revision, matches, players, tournaments } = await stockedSnapshot();
    const women = players.flatMap(({ id_name, gender }) => (gender === 0 ? id_name : []));
    const [player, rival] = someOf<any>(women, 2);
    const [match, other] = someOf<any>(matches, 2);
    const { tourn_id } = oneOf<any>(tournaments);
    const drawn = { matches, women, match, other, player, rival, tourn_id };
    try {
      await CHANGES[kind]!({ ...subject, ...dice, ...drawn });
    } catch (error) {
      if (CLASH.test(String(error))) return String(error);
      throw error;
    }
    return (await subject.snapshot()).revision > revision ? undefined : 'It changed nothing.';
  }

  /** Chooses again until a change of this kind is seen to save. */
  async function make(kind: string): Promise<void> {
    let reason: string | undefined;
    for (let tries = 0; tries < MOST_TRIES; tries++) {
      reason = await attempt(kind);
      if (!reason) return;
    }
    throw new Error(`No change of the kind "${kind}" was saved. ${reason}`);
  }

  await stockedSnapshot();
  return { ...dice, kinds, make };
}
