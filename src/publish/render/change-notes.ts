import { isDeepStrictEqual } from 'node:util';
import type { Snapshot } from '../../api/records/snapshot.ts';
import { articleNotes } from '../../views/articles/notes.ts';
import { matchupOf } from '../../views/matches/match-row.ts';
import { rankingNotes } from '../../views/ranking-notes.ts';
import type { Site } from '../../views/site.ts';

type Match = Parameters<typeof matchupOf>[1];

const MOST_NOTES = 5;
const LIST = new Intl.ListFormat('en-GB');

/** The parts of a match, as the editor names them. */
const PARTS: Record<string, (match: Match) => unknown> = {
  players: ({ one, two }) => [one, two],
  round: ({ tournamentId, draw, round }) => [tournamentId, draw, round],
  schedule: ({ when, schedule, court }) => [when, schedule, court],
  pick: ({ prediction }) => prediction,
  headline: ({ headline }) => headline,
  'write-up': ({ writeUp }) => writeUp,
  statements: ({ statements, hiddenFactKeys }) => [statements, hiddenFactKeys],
  result: ({ outcome }) => outcome,
  source: ({ sourceUrl }) => sourceUrl,
};

function matchNote(before: Site | null, after: Site, id: number): string | null {
  const [was, is] = [before?.archive.matches.get(id), after.archive.matches.get(id)];
  if (!is) {
    if (!before) return 'Took down a match';
    return was ? `Took down ${matchupOf(before.archive, was)}` : null;
  }
  const matchup = matchupOf(after.archive, is);
  if (!was) return `${before ? 'Published' : 'Published or changed'} ${matchup}`;
  const parts = Object.entries(PARTS)
    .filter(([, read]) => !isDeepStrictEqual(read(was), read(is)))
    .map(([name]) => name);
  return parts.length > 0 ? `Changed the ${LIST.format(parts)} of ${matchup}` : null;
}

function recordNote<Named extends { name: string }>(
  was: Named | undefined,
  is: Named | undefined,
  isEarlierKnown: boolean,
): string | null {
  if (!is) return was ? `Removed ${was.name}` : null;
  if (!was) return `${isEarlierKnown ? 'Added' : 'Added or changed'} ${is.name}`;
  if (was.name !== is.name) return `Renamed ${was.name} to ${is.name}`;
  return isDeepStrictEqual(was, is) ? null : `Changed the details of ${is.name}`;
}

function settingsNotes({ settings: was }: Site, after: Site): string[] {
  const { current_tourn_id: currentId } = after.settings;
  const current =
    currentId !== was.current_tourn_id && after.archive.tournaments.get(currentId ?? 0);
  const isEdited = !isDeepStrictEqual(
    { ...was, current_tourn_id: currentId },
    { ...after.settings },
  );
  return [
    ...(isEdited ? ['Changed the site’s settings'] : []),
    ...(current ? [`Made ${current.name} the current tournament`] : []),
  ];
}

function dayNotes({ venueDays: was }: Site, { venueDays: is, archive }: Site): string[] {
  return Object.keys(was).flatMap((id) => {
    const name = archive.tournaments.get(Number(id))?.name;
    if (!name || was[id] === is[id]) return [];
    return id in is ? `Began a new day at ${name}` : `Stopped hiding the results of ${name}`;
  });
}

/** What changed, in the owner's words. A renderer that has just started has no earlier site. */
export function changeNotes(before: Site | null, after: Site, changes: Snapshot): string[] {
  if (changes.since === null) return [];
  const { matches, tournaments, players, removed } = changes;
  const [was, is] = [before?.archive, after.archive];
  const ranked = new Set(
    changes.rankings?.flatMap(({ entries }) => entries.map(({ id_name }) => id_name)),
  );
  // A player who comes or goes with her matches, or comes with a list, is named by them.
  const hasOwnNote = (id: string): boolean =>
    (was?.players.has(id) && is.players.has(id)) ||
    (!ranked.has(id) && is.careerOf(id).length + (was?.careerOf(id).length ?? 0) === 0);
  return [
    ...[...matches.map(({ id }) => id), ...removed.matches].map((id) =>
      matchNote(before, after, id),
    ),
    ...[...tournaments.map(({ tourn_id }) => tourn_id), ...removed.tournaments].map((id) =>
      recordNote(was?.tournaments.get(id), is.tournaments.get(id), before !== null),
    ),
    ...articleNotes(before, changes),
    ...rankingNotes(before, changes),
    ...[...players.map(({ id_name }) => id_name), ...removed.players]
      .filter(hasOwnNote)
      .map((id) => recordNote(was?.players.get(id), is.players.get(id), before !== null)),
    ...(before ? [...settingsNotes(before, after), ...dayNotes(before, after)] : []),
  ].filter((note) => note !== null);
}

export function shortened(notes: string[]): string[] {
  if (notes.length <= MOST_NOTES + 1) return notes;
  const rest = (notes.length - MOST_NOTES).toLocaleString('en-GB');
  return [...notes.slice(0, MOST_NOTES), `And ${rest} more changes`];
}
