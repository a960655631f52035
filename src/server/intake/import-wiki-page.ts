import { badField, noLongerThere } from '../../api/errors.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { formatOfDraw } from '../../api/rules/record-rules.ts';
import type { DrawName } from '../../squash/model.ts';
import { nameKey } from '../../squash/players/names.ts';
import { BOX_LEAGUE } from '../../squash/rules/formats.ts';
import type { Store } from '../db/store.ts';
import { putDraw } from '../draws/save.ts';
import { applyDraws } from './apply/draws.ts';
import { applyMatches } from './apply/matches.ts';
import { groupsToSave } from './plan/overwrites/groups.ts';
import { matchesToSave } from './plan/overwrites/matches.ts';
import { askingOwner } from './plan/overwrites/overwrite.ts';
import { placesToSave } from './plan/overwrites/places.ts';
import type { Plan } from './plan/plan.ts';
import { Names } from './resolve/names.ts';
import { TournamentDirectory } from './resolve/tournaments.ts';
import type { IncomingDraw, TournamentFacts } from './rows/incoming.ts';
import { forEveryRow } from './rows/refusal.ts';
import { YEAR } from './wiki/infobox.ts';
import type { IncomingGroups, WikiReading } from './wiki/read-wikitext.ts';

const WIKIPEDIA = 'https://www.wikipedia.org/';

/** "2030 Quay Open" is "Quay Open 2030", and so is a "Quay Open" that ends in that year. */
function editionsNamed(store: Store, name: string): TournamentRecord[] {
  const event = (text: string): string => nameKey(text.replace(YEAR, ''));
  const year = YEAR.exec(name)?.[0];
  return store.tournaments
    .all()
    .filter((stored) => event(stored.name) === event(name))
    .filter((stored) => !year || year === YEAR.exec(`${stored.name} ${stored.end_date}`)?.[0]);
}

/** An article never changes a stored tournament's name or dates. */
function tournamentFor(
  store: Store,
  facts: TournamentFacts,
  { tourn_id, date }: ImportOptions,
): TournamentFacts {
  if (tourn_id) {
    if (store.tournaments.get(tourn_id)) return { id: tourn_id };
    throw badField(
      'tourn_id',
      noLongerThere('tournament'),
      `No tournament has the id ${tourn_id}.`,
    );
  }
  const { name } = facts;
  const ask = (field: string, question: string, advice: string, forPrograms: string): never => {
    throw badField(field, `${question} ${advice}`, `${question} ${forPrograms}`);
  };
  const which = (cause: string): never =>
    ask('tourn_id', `Which tournament is this? ${cause}`, 'Choose it.', 'Give its tourn_id.');
  if (!name) return which('The article doesn’t name one.');
  const endDate = facts.endDate ?? date;
  const named = YEAR.test(name) || !endDate ? name : `${name} ${endDate.slice(0, 4)}`;
  const [stored, rival] = editionsNamed(store, named);
  if (rival) return which(`More than one is called "${name}".`);
  if (stored) return { id: stored.tourn_id };
  if (endDate) return { ...facts, endDate };
  return ask(
    'date',
    `When does "${name}" end? It is new here, and the article doesn’t give its dates.`,
    'Choose its last day, or a tournament that you already have.',
    'Give its last day as date, or a stored tournament as tourn_id.',
  );
}

/** Undefined while the draw is in doubt, or if the owner keeps one of another size. */
function withOwnersPlaces(
  plan: Plan,
  row: IncomingDraw,
  stored: TournamentRecord,
): IncomingDraw | undefined {
  const entrants = row.places.flatMap((place) => (place && place !== 'bye' ? place : []));
  const lineup = { line: row.line, entrants };
  const names = new Names(plan, [lineup]);
  const draw = names.draw(lineup, row.draw);
  if (!draw) return undefined;
  const places = placesToSave({ ...row, draw }, stored.draws[draw]?.places, {
    mayOverwrite: askingOwner(plan.questions),
    nameOf: (id) => plan.players.get(id)?.name ?? id,
    whoIs: (entrant) => names.who(lineup, entrant, draw),
  });
  return places && { ...row, draw, places };
}

/** A draw that has been entered or begun as a knock-out stays one, and takes group matches as pools. */
function isKnockOut({ store }: Plan, tournament: TournamentRecord, draw: DrawName): boolean {
  if (formatOfDraw(tournament, draw) === BOX_LEAGUE) return false;
  return (
    Boolean(tournament.draws[draw]?.places) ||
    store.matches
      .ofTournament(tournament.tourn_id)
      .some((match) => match.draw === draw && /^(Pool|Round|Quarter)/.test(match.rndName))
  );
}

function saveGroups(plan: Plan, { line, draw, groups, credit }: IncomingGroups, id: number): void {
  const { store, players, questions } = plan;
  const event = new TournamentDirectory(store).planFor({ id });
  if (!event.stored || isKnockOut(plan, event.stored, draw)) {
    const message = `Your ${draw}’s draw is a knock-out, so the groups’ matches were read as pools.`;
    plan.notes.push({ line, message });
    return;
  }
  const lineup = { line, entrants: plan.kept(groups.flatMap((group) => group.players)) };
  const names = new Names(plan, [lineup]);
  // A new player goes by her name until the groups are sure to be saved.
  const newcomers = new Map<string, (typeof lineup.entrants)[number]>();
  const given = groups.map((group) => ({
    name: group.name,
    players: plan.kept(group.players).flatMap((entrant) => {
      const who = names.who(lineup, entrant, draw);
      if (who === 'new') newcomers.set(entrant.name, entrant);
      return who === 'new' ? entrant.name : (who?.id_name ?? []);
    }),
  }));
  const nameOf = (idName: string): string => players.get(idName)?.name ?? idName;
  const stored = event.stored.draws[draw]?.groups ?? [];
  const saved = groupsToSave(line, given, stored, nameOf, askingOwner(questions))?.map((group) => ({
    name: group.name,
    players: group.players.map((each) => {
      const entrant = newcomers.get(each);
      return entrant ? names.take(lineup, entrant, draw, 'new').id_name : each;
    }),
  }));
  event.inferred.delete(draw);
  const { record } = event.save(store, {
    draws: { [draw]: { format: BOX_LEAGUE, groups: saved } },
  });
  const rules = record.draws[draw];
  if (rules && credit) putDraw(store, record, draw, { ...rules, credit });
}

/** Fills the archive's gaps from an article, and asks before each overwrite. */
export function importWikiPage(plan: Plan, wikiPage: WikiReading): ImportReport {
  const { store, options, questions } = plan;
  const facts = tournamentFor(store, wikiPage.tournament, options);
  const event = new TournamentDirectory(store).planFor(facts);
  const before = event.stored ?? event.save(store, {}).record;
  const tournament = { id: before.tourn_id };
  // Bare wikitext has no address, so it does not displace the credit of an article that had one.
  const credited = <Row extends IncomingDraw | IncomingGroups>(row: Row): Row => {
    const earlier = row.draw && before.draws[row.draw]?.credit;
    const unaddressed = { title: wikiPage.tournament.name ?? 'Wikipedia', url: WIKIPEDIA };
    return { ...row, tournament, credit: row.credit ?? earlier ?? unaddressed };
  };
  plan.notes.push(...wikiPage.notes);

  const draws: IncomingDraw[] = [];
  let rows = plan.kept(wikiPage.matches).map((row) => ({ ...row, tournament }));
  forEveryRow(plan.kept(wikiPage.draws), (given) => {
    const row = withOwnersPlaces(plan, credited(given), before);
    if (row) draws.push(row);
    // In a draw of another size, a numbered round is another round.
    else
      rows = rows.filter(({ draw, round }) => draw !== given.draw || !round?.startsWith('Round'));
  });
  const ofDraws = applyDraws(plan, draws);
  forEveryRow(plan.kept(wikiPage.groups), (row) => saveGroups(plan, credited(row), tournament.id));
  if (wikiPage.matches.length === 0) return ofDraws;
  const filling = matchesToSave(plan, before, rows, askingOwner(questions));
  return applyMatches(
    plan,
    filling.map(({ row }) => row),
  );
}
