import { badField, noLongerThere } from '../../api/errors.ts';
import type { ImportOptions, ImportReport } from '../../api/records/import.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import { nameKey } from '../../squash/players/names.ts';
import type { Store } from '../db/store.ts';
import { applyDrawsAndMatches } from './apply/draws.ts';
import type { Plan } from './plan/plan.ts';
import type { IncomingDraw, TournamentFacts } from './rows/incoming.ts';
import { YEAR } from './wiki/infobox.ts';
import type { WikiReading } from './wiki/read-wikitext.ts';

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

export function importWikiPage(plan: Plan, wikiPage: WikiReading): ImportReport {
  const { store, options } = plan;
  const tournament = tournamentFor(store, wikiPage.tournament, options);
  const kept = <Row extends { line: number }>(rows: Row[]): Row[] =>
    plan.kept(rows).map((row) => ({ ...row, tournament: { ...tournament } }));
  // Bare wikitext has no address, so it does not displace the credit of an article that had one.
  const credited = (row: IncomingDraw): IncomingDraw => {
    const stored = tournament.id ? store.tournaments.get(tournament.id) : undefined;
    const earlier = row.draw && stored?.draws[row.draw]?.credit;
    const unaddressed = { title: wikiPage.tournament.name ?? 'Wikipedia', url: WIKIPEDIA };
    return { ...row, credit: row.credit ?? earlier ?? unaddressed };
  };
  const report = applyDrawsAndMatches(
    plan,
    kept(wikiPage.draws).map(credited),
    kept(wikiPage.matches),
  );
  return { ...report, problems: [...report.problems, ...wikiPage.notes] };
}
