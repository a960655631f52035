import { namesWith } from '../../../api/fields/field.ts';
import { MATCH_FIELDS, matchField } from '../../../api/fields/match.ts';
import { columnOf } from '../../db/columns.ts';
import type { Store } from '../../db/store.ts';
import { MATCH_COLUMNS, type Columns } from '../../matches/columns.ts';
import { earlierLogWithCounted } from '../../matches/withdrawn-picks.ts';
import { matchColumnsIn, withForecastsOf, type ImportChange } from './changes-table.ts';
import type { MatchReference } from './references.ts';
import {
  differ,
  EDITED,
  IN_A_TEXT,
  PARTLY_EDITED,
  revert,
  type Undoing,
  type Versions,
} from './undoing.ts';

type Column = keyof Columns;

const IDENTITY: Column[] = ['tourn_id', 'draw', 'round', 'id_name_one', 'id_name_two'];
const GROUPS = [
  ['day', 'time'],
  ...namesWith(MATCH_FIELDS, 'goesWith').map((name) =>
    [MATCH_FIELDS[name].goesWith, name].map((each) => columnOf(each, matchField(each))),
  ),
] as Column[][];
/** The server writes the pick's log by itself, so a change there is no edit. */
const EDITABLE = MATCH_COLUMNS.filter((column) => column !== 'pick_log') as Column[];

const REASONS: [MatchReference, string][] = [
  ['statements', 'It has statements written or edited since.'],
  ['citations', 'A statement cites it as evidence.'],
  ['hiddenFacts', 'One of its facts has been hidden since.'],
  ['corrections', "A reader's correction to it is in the inbox."],
  ['notes', 'It has an unsent pick or line on the desk.'],
  ['earlierWriteUps', 'It has earlier write-ups.'],
];

function titleOf(store: Store, { id_name_one, id_name_two, round, tourn_id }: Columns): string {
  const pair = [id_name_one, id_name_two].map((id) => store.players.get(id)?.name).join(' v ');
  return `${pair}, ${round}, ${store.tournaments.get(tourn_id)?.name}`;
}

/** Forecasts logged since the import are no change to the log, and outlast the undoing. */
function versionsOf(earlier: string, later: string, image: string): Versions<Columns> {
  const present = matchColumnsIn(image);
  const read = (text: string): Columns => {
    const columns = matchColumnsIn(text);
    return { ...columns, pick_log: withForecastsOf(columns.pick_log, present.pick_log) };
  };
  return { earlier: read(earlier), later: read(later), present };
}

/** Gives the reason why the match is not wholly as before, if it is not. */
function restore(
  undoing: Undoing,
  change: ImportChange,
  versions: Versions<Columns>,
): string | undefined {
  const { store } = undoing;
  const { earlier, later, present } = versions;
  const id = Number(change.key);
  if (!store.matches.get(id)) return 'It is in the trash, as the import left it.';
  // A result, a pick or a seed means nothing beside other players, or with their sides swapped.
  const isRecast = differ(earlier, present, IDENTITY);
  if (isRecast && differ(later, present, EDITABLE)) return EDITED;

  const { image } = revert(versions, GROUPS);
  const isWhole = revert(
    { ...versions, earlier: { ...earlier, pick_log: later.pick_log } },
    GROUPS,
  ).isWhole;
  // The log tells of the pick and the result, so it goes back only with them.
  image.pick_log = isWhole ? earlierLogWithCounted(store, id, image.pick_log) : present.pick_log;
  if (differ(image, present, EDITABLE)) {
    store.matches.updateColumns(id, image);
    undoing.count('restored', change);
  }
  if (image.summary !== present.summary) {
    if (present.summary) store.earlierWriteUps.add(id, present.summary, store.now());
    store.writeUpChecks.renew(id);
  }
  return isWhole ? undefined : PARTLY_EDITED;
}

/** Removes them, but for those that a text which stays refers to. Their own texts then stay too. */
function removeUnreferenced(undoing: Undoing, unused: Map<number, ImportChange>): void {
  const byMatch = Map.groupBy(undoing.texts(), ({ matchId }) =>
    matchId !== null && unused.has(matchId) ? matchId : null,
  );
  const referenced = undoing.referencedBy(byMatch.get(null) ?? []).match;
  for (const id of referenced) {
    for (const next of undoing.referencedBy(byMatch.get(id) ?? []).match) referenced.add(next);
  }
  for (const [id, change] of unused) {
    if (referenced.has(id)) {
      undoing.tryAgainLater(change);
      undoing.keep(change, titleOf(undoing.store, matchColumnsIn(change.later)), IN_A_TEXT);
    } else {
      undoing.store.matches.remove(id);
      undoing.count('removed', change);
    }
  }
}

export function undoMatches(undoing: Undoing): void {
  const { store } = undoing;
  const holds = REASONS.map(([by, reason]) => ({ ids: store.references.matchesWith(by), reason }));
  const unused = new Map<number, ImportChange>();

  function reasonToKeep(change: ImportChange, image: string): string | undefined {
    const isEdited =
      image !== change.later &&
      differ(matchColumnsIn(image), matchColumnsIn(change.later), EDITABLE);
    return isEdited ? EDITED : holds.find(({ ids }) => ids.has(Number(change.key)))?.reason;
  }

  for (const change of undoing.changes('match')) {
    const image = store.importChanges.matchImage(Number(change.key));
    if (!image) continue;
    const reason =
      undoing.handOver(change) ??
      (change.earlier === null
        ? reasonToKeep(change, image)
        : restore(undoing, change, versionsOf(change.earlier, change.later, image)));
    if (reason) undoing.keep(change, titleOf(store, matchColumnsIn(image)), reason);
    else if (change.earlier === null) unused.set(Number(change.key), change);
  }
  removeUnreferenced(undoing, unused);
}
