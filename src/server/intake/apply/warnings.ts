import type { ImportProblem } from '../../../api/records/import.ts';
import type { MatchRecord } from '../../../api/records/match.ts';
import { nameKey } from '../../../squash/players/names.ts';
import type { Store } from '../../db/store.ts';
import { surveyDraw } from '../../draws/advance.ts';
import { playersOf } from '../../draws/survey.ts';
import type { ResolvedMatch } from '../plan/planned-rows.ts';
import { nowCalled } from '../resolve/renamed-players.ts';

/* What only a file's rows together can show. */

/** Each name is told once, at its first line. */
export function formerNamesIn(matches: ResolvedMatch[]): ImportProblem[] {
  const firstLines = new Map<string, number>();
  const note = (line: number, written: string, name: string): void => {
    const message = nowCalled(written, name);
    if (written !== name && !firstLines.has(message)) firstLines.set(message, line);
  };
  for (const { line, row, plan, entrants } of matches) {
    const [written, name] = [row.tournament.name, plan.stored?.name];
    if (written && name && written !== name && nameKey(written) !== nameKey(name)) {
      note(line, written, name);
    }
    for (const each of entrants) if (each.isRenamed) note(line, each.name, each.player.name);
  }
  return [...firstLines].map(([message, line]) => ({ line, message }));
}

/** Call it once the rows are saved, and before their draws advance. */
export function lostPlacesIn(
  store: Store,
  saved: { line: number; record: MatchRecord }[],
): ImportProblem[] {
  const nameOf = (id: string): string => store.players.get(id)?.name ?? id;
  const byDraw = Map.groupBy(saved, ({ record }) => `${record.tourn_id} ${record.draw}`);
  return [...byDraw.values()].flatMap((rows) => {
    const address = rows[0]?.record;
    const places = address && store.tournaments.get(address.tourn_id)?.draws[address.draw]?.places;
    if (!address || !places) return [];
    return (surveyDraw(store, address)?.newcomers ?? []).flatMap(({ place, entrant }) => {
      const holder = places[place];
      const row = rows.find(({ record }) => playersOf(record).includes(entrant.playerId));
      if (!row || !holder || holder === 'bye') return [];
      const message = `${nameOf(entrant.playerId)} was not in the draw, and takes the place of ${nameOf(holder.id_name)}. Check the name.`;
      return { line: row.line, message };
    });
  });
}
