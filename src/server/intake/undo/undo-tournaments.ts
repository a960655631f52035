import { isDeepStrictEqual } from 'node:util';
import { dateParts, formatOfDraw, playersNamedBy } from '../../../api/rules/record-rules.ts';
import type { TournamentRecord } from '../../../api/records/tournament.ts';
import { roundFits } from '../../../squash/rules/rounds.ts';
import type { ImportChange } from './changes-table.ts';
import { tournamentImage, type TournamentImage } from './images.ts';
import { EDITED, IN_A_TEXT, PARTLY_EDITED, revert, type Undoing } from './undoing.ts';

const GROUPS: (keyof TournamentImage)[][] = [
  ['tFormat', 'draws'],
  ['start_date', 'end_date'],
];

const covers = ({ start_date, end_date }: TournamentImage, day: string): boolean =>
  (start_date ?? day) <= day && day <= end_date;

/** Whether what stays in the archive would still have its place in the tournament. */
function holdsTheRest(
  undoing: Undoing,
  id: number,
  image: TournamentImage,
  present: TournamentImage,
): boolean {
  const { matches, players, imports } = undoing.store;
  const lastOldMatch = imports.lastMatchBefore(undoing.importId);
  const named = Object.values(image.draws).flatMap(playersNamedBy);
  return (
    named.every((idName) => players.get(idName)) &&
    matches.ofTournament(id).every(({ id, draw, rndName, date_known, date_time }) => {
      const day = dateParts({ date_time, date_known }).filedDay;
      const fallsOut = date_known !== 'event' && covers(present, day) && !covers(image, day);
      const format = formatOfDraw(image, draw);
      return roundFits(rndName, format) && !(fallsOut && id > lastOldMatch);
    })
  );
}

function restore(
  undoing: Undoing,
  change: ImportChange,
  earlier: TournamentImage,
  stored: TournamentRecord,
): string | undefined {
  const { store } = undoing;
  const present = tournamentImage(store, stored);
  const later = JSON.parse(change.later) as TournamentImage;
  const { image, isWhole } = revert({ earlier, later, present }, GROUPS);
  if (!holdsTheRest(undoing, stored.tourn_id, image, present)) {
    undoing.tryAgainLater(change);
    return 'Its earlier dates or draws would not fit the matches and players that stay.';
  }
  if (!isDeepStrictEqual(image, present)) {
    const { inferred, ...fields } = image;
    store.inferredFacts.replace(store.tournaments.put(stored.tourn_id, fields), inferred);
    undoing.count('restored', change);
  }
  return isWhole ? undefined : PARTLY_EDITED;
}

export function undoTournaments(undoing: Undoing): void {
  const { store } = undoing;
  const inUse = store.references.tournamentsInUse();
  const writtenAbout = store.references.tournamentsWithArticles();
  const inTexts = undoing.referencedBy().tournament;
  const followed = store.references.followedTournaments();

  function remove(change: ImportChange, stored: TournamentRecord): string | undefined {
    if (!isDeepStrictEqual(tournamentImage(store, stored), JSON.parse(change.later))) return EDITED;
    if (store.site.get().pinned_tourn_id === stored.tourn_id) return 'It is pinned as current.';
    if (inUse.has(stored.tourn_id)) {
      undoing.tryAgainLater(change);
      return 'It still has a match, perhaps in the trash.';
    }
    if (writtenAbout.has(stored.tourn_id)) return 'It has an article, perhaps in the trash.';
    if (inTexts.has(stored.tourn_id)) return IN_A_TEXT;
    if (followed.has(stored.tourn_id)) return 'It follows a wiki article.';
    store.tournaments.remove(stored.tourn_id);
    undoing.count('removed', change);
    return undefined;
  }

  for (const change of undoing.changes('tournament')) {
    const stored = store.tournaments.get(Number(change.key));
    if (!stored) continue;
    const reason =
      undoing.handOver(change) ??
      (change.earlier === null
        ? remove(change, stored)
        : restore(undoing, change, JSON.parse(change.earlier) as TournamentImage, stored));
    if (reason) undoing.keep(change, stored.name, reason);
  }
}
