import type { MatchRecord } from '../../api/records/match.ts';
import { BOX_LEAGUE } from '../../squash/rules/formats.ts';
import { roundsFor, isGroupRound } from '../../squash/rules/rounds.ts';
import type { Store } from '../db/store.ts';
import type { MatchKey } from '../matches/table.ts';
import { playersOf } from './survey.ts';

export const GROUP_ROUNDS = roundsFor(BOX_LEAGUE).filter((round) =>
  isGroupRound(round, BOX_LEAGUE),
);

/** The players of the match's group, if it is a group match of a draw whose fixtures were made. */
function groupOf(store: Store, key: MatchKey): string[] | undefined {
  if (!GROUP_ROUNDS.includes(key.rndName)) return undefined;
  const rules = store.tournaments.get(key.tourn_id)?.draws[key.draw];
  if (!rules?.fixtures) return undefined;
  return rules.groups.find(({ players }) => playersOf(key).every((id) => players.includes(id)))
    ?.players;
}

/** The match with this key. Two of a group meet once, so theirs is found in whichever round it is. */
export function findMeeting(store: Store, key: MatchKey): MatchRecord | undefined {
  const found = store.matches.find(key);
  if (found || !groupOf(store, key)) return found;
  return GROUP_ROUNDS.map((rndName) => store.matches.find({ ...key, rndName })).find(Boolean);
}

/**
 * In a group of four, one pairing settles its round's other. So when a match changes round its
 * partner goes with it, and the two fixtures that were there take the round that it left.
 */
export function swapGroupRounds(store: Store, before: MatchRecord, moved: MatchRecord): void {
  const [from, to] = [before.rndName, moved.rndName];
  const players = from !== to && GROUP_ROUNDS.includes(from) && groupOf(store, moved);
  if (!players) return;
  const others = store.matches
    .ofTournament(moved.tourn_id)
    .filter(({ id, draw }) => id !== moved.id && draw === moved.draw)
    .filter((match) => playersOf(match).every((id) => players.includes(id)));
  const isPartner = (match: MatchRecord): boolean =>
    !playersOf(match).some((id) => playersOf(moved).includes(id));
  const leaving = others.filter((match) => match.rndName === to && !isPartner(match));
  const joining = others.filter((match) => match.rndName === from && isPartner(match));
  // A played match has had its round, so nothing is swapped around it.
  if ([...leaving, ...joining].some(({ result }) => result)) return;
  for (const { id } of leaving) store.matches.moveToRound(id, from);
  for (const { id } of joining) store.matches.moveToRound(id, to);
}
