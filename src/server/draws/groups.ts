import type { DrawAddress, GroupFixturesReport, PlaceRecord } from '../../api/records/draw.ts';
import { badField } from '../../api/errors.ts';
import type { MatchRecord } from '../../api/records/match.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import { toMatch, toTournament } from '../../api/to-model.ts';
import type { DrawRecord, TournamentRecord } from '../../api/records/tournament.ts';
import { BOX_LEAGUE } from '../../squash/rules/formats.ts';
import { GROUP_SIZE, groupSchedule, groupTitle } from '../../squash/draws/groups/schedule.ts';
import { semiFinalPlaces } from '../../squash/draws/groups/semi-finals.ts';
import type { DrawName } from '../../squash/model.ts';
import { rulesOf } from '../../squash/rules/rounds.ts';
import { counted } from '../../squash/text/wording.ts';
import type { Store } from '../db/store.ts';
import { saveMatch } from '../matches/save.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { GROUP_ROUNDS } from './group-rounds.ts';
import { withdrawFixture, workIn } from './owners-work.ts';
import { putDraw, toPlaceRecord } from './save.ts';
import { playersOf } from './survey.ts';

function checkedRules(tournament: TournamentRecord, draw: DrawName): DrawRecord {
  if (formatOfDraw(tournament, draw) !== BOX_LEAGUE) {
    throw badField('draw', `The ${draw}’s draw is a knock-out, so it has no group fixtures.`);
  }
  const rules = tournament.draws[draw];
  if (rules?.groups.length !== 2) {
    const has = counted(rules?.groups.length ?? 0, 'group');
    throw badField('draw', `The ${draw}’s draw has ${has}. Give it two groups of four first.`);
  }
  for (const { name, players } of rules.groups) {
    if (players.length === GROUP_SIZE) continue;
    const has = counted(players.length, 'player');
    throw badField('draw', `The ${draw}’s ${groupTitle(name)} has ${has}. Give it four first.`);
  }
  return rules;
}

const sharedWith = (players: readonly string[], match: MatchRecord): number =>
  playersOf(match).filter((id) => players.includes(id)).length;

/** The round of the group's other two players' match, else the usual one, else any that is free. */
function roundFor(pair: string[], usual: string, ofGroup: MatchRecord[]): string {
  const partner = ofGroup.find((match) => sharedWith(pair, match) === 0);
  const isFree = (round: string): boolean =>
    !ofGroup.some((match) => match.rndName === round && sharedWith(pair, match) > 0);
  return [partner?.rndName ?? usual, usual, ...GROUP_ROUNDS].find(isFree) ?? usual;
}

/**
 * Gives each pair of each group a match, if it has none. After a change to the groups, a reserve
 * takes over the untouched fixtures of the player replaced, and other untouched ones go.
 */
export function makeGroupFixtures(
  store: Store,
  { tourn_id, draw }: DrawAddress,
): GroupFixturesReport {
  const tournament = tournamentAt(store, tourn_id);
  const rules = checkedRules(tournament, draw);
  putDraw(store, tournament, draw, { ...rules, fixtures: true });

  const matches = store.matches
    .ofTournament(tourn_id)
    .filter((match) => match.draw === draw && GROUP_ROUNDS.includes(match.rndName));
  const everyone = rules.groups.flatMap(({ players }) => players);
  const outside = matches.filter((match) =>
    rules.groups.every(({ players }) => sharedWith(players, match) < 2),
  );
  const spare = new Set(
    outside.filter((match) => match.from_draw && workIn(store, match).length === 0),
  );
  const strays = outside.filter((match) => !spare.has(match));

  let added = 0;
  for (const { players } of rules.groups) {
    const ofGroup = matches.filter((match) => sharedWith(players, match) === 2);
    // A pairing entered earlier as a draft is now as public as the rest.
    for (const match of ofGroup) if (!match.from_draw) store.matches.setFromDraw(match, true);
    for (const { round, pair } of groupSchedule(players)) {
      if (ofGroup.some((match) => sharedWith(pair, match) === 2)) continue;
      const rndName = roundFor(pair, round, ofGroup);
      const left = [...spare].find(
        (match) =>
          match.rndName === rndName &&
          sharedWith(pair, match) === 1 &&
          sharedWith(everyone, match) === 1,
      );
      if (left) spare.delete(left);
      const [id_name_one, id_name_two] = pair;
      const input = { id: left?.id, tourn_id, draw, rndName, id_name_one, id_name_two };
      ofGroup.push(saveMatch(store, input, { fromDraw: true }).record);
      added++;
    }
  }
  for (const match of spare) withdrawFixture(store, match);
  return { added, removed: spare.size, strays };
}

/** The four places that a box league's tables give its knock-out. */
export function placesFromTables(
  tournament: TournamentRecord,
  draw: DrawName,
  matches: MatchRecord[],
): PlaceRecord[] {
  const { sudden_death } = tournament;
  return semiFinalPlaces(
    rulesOf(toTournament(tournament), draw),
    matches.map((match) => toMatch(match, sudden_death)),
    sudden_death,
  ).map((place) => (place && place !== 'bye' ? toPlaceRecord(place) : place));
}
