import { referencesIn } from '../../api/writing/references.ts';
import type { Store } from '../db/store.ts';
import { mapTexts } from '../references/stored-texts.ts';
import { playersIn } from './named-players.ts';
import { parsed } from './revert.ts';
import type { Row } from './rows.ts';

const IN_A_TEXT = 'An article or another text has a card of it, or a link to it.';
const SPLIT = 'A later split names this player. Undoing that one takes back both.';
const NAMED =
  'A match, pick, draw, group, ranking list, statement, text or earlier record still names this player.';

/** Why a row stays, by the table that has a foreign key to it. Null where that is no reason. */
const REASONS: Record<string, string | null> = {
  matches: 'It still has a match, perhaps in the trash.',
  articles: 'It has an article, perhaps in the trash.',
  statements: 'It has statements written or edited since.',
  hidden_facts: 'One of its facts has been hidden since.',
  corrections: "A reader's correction to it is in the inbox.",
  notes: 'It has an unsent pick or line on the desk.',
  earlier_write_ups: 'It has earlier write-ups.',
  followed_articles: 'It follows a wiki article.',
  site: 'It is pinned as current.',
  chosen_lead: 'It was chosen to lead the home page.',
  inferred_facts: null,
  former_names: null,
  earlier_pictures: null,
};

/** The rows that this one needs, each by its id and with the reason. */
function* needsOf(store: Store, table: string, row: Row, siteUrl?: string): Generator<string[]> {
  const reason = REASONS[table];
  if (reason === null || (table === 'notes' && !row.tap && !row.line)) return;
  for (const id of playersIn(table, row)) yield [`players ${id}`, NAMED];
  for (const link of store.rows.shapes.get(table)!.links) {
    yield [`${link.table} ${row[link.column]}`, reason ?? 'Something added since depends on it.'];
  }
  for (const id of table === 'statements' ? parsed<number[]>(row.evidence, []) : []) {
    yield [`matches ${id}`, 'A statement cites it as evidence.'];
  }
  const texts: string[] = [];
  mapTexts(table, row, (text) => (texts.push(text), text));
  if (texts.length === 0) return;
  const { player, match, tournament, article } = referencesIn(texts, siteUrl);
  for (const id of player) yield [`players ${id}`, NAMED];
  const numbered = { matches: match, tournaments: tournament, articles: article };
  for (const [other, ids] of Object.entries(numbered)) {
    for (const id of ids) yield [`${other} ${id}`, IN_A_TEXT];
  }
}

/** Which of these rows the rest of the archive needs, at first or second hand, and why. */
export function inUse(
  store: Store,
  leaving: Map<string, { table: string; row: Row }>,
  entryId: number,
  siteUrl: string | undefined,
): Map<string, string> {
  const reasons = new Map<string, string>();
  const visit = (table: string, row: Row): void => {
    for (const [id = '', reason = ''] of needsOf(store, table, row, siteUrl)) {
      if (leaving.has(id) && !reasons.has(id)) reasons.set(id, reason);
    }
  };
  for (const table of leaving.size > 0 ? store.rows.shapes.keys() : []) {
    for (const row of store.rows.all(table)) {
      if (!leaving.has(store.rows.idOf(table, row))) visit(table, row);
    }
  }
  for (const { table, earlier } of store.history.beforeSplitsSince(entryId)) {
    for (const id of playersIn(table, parsed(earlier, {}))) {
      if (leaving.has(`players ${id}`)) reasons.set(`players ${id}`, SPLIT);
    }
  }
  // The loop reaches those that it adds, too.
  for (const id of reasons.keys()) visit(leaving.get(id)!.table, leaving.get(id)!.row);
  return reasons;
}
