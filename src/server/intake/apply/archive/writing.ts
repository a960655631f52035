import { isDeepStrictEqual } from 'node:util';
import { LIMITS } from '../../../../api/limits.ts';
import { mapFactKey } from '../../../../api/writing/marks.ts';
import { counted } from '../../../../squash/text/wording.ts';
import { knownPlayer } from '../../../db/saved.ts';
import type { Exported } from '../../rows/exported-records.ts';
import { forEveryRow } from '../../rows/refusal.ts';
import { tell, type Arrival } from './arrival.ts';
import { playersOf, type ArrivedMatch } from './matches.ts';

/* What hangs on a match. Each step adds what the match lacks, and says whether there was any. */

function leftOut(arrival: Arrival, { line, saved }: ArrivedMatch, what: string): void {
  tell(arrival, line, [
    `${playersOf(saved)} stays as the archive has it, without the file’s ${what}.`,
  ]);
}

function addStatements(arrival: Arrival, row: ArrivedMatch): boolean {
  const { store, ids } = arrival;
  const { id, record, saved, isOvertaken } = row;
  if (record.statements.length + record.hidden_facts.length === 0) return false;
  const stored = store.statements.ofMatch(id);
  const lacking = record.statements.filter(({ text }) => !stored.some((own) => own.text === text));
  // A draft's statements would be on show, and one that has kept its id has been reworded.
  const isClosed = isOvertaken || (record.draft && !saved.draft);
  const added = lacking
    .filter((each) => !isClosed && !stored.some((own) => own.id === each.id))
    .slice(0, LIMITS.statementsPerMatch - stored.length)
    .map(({ text, subject, evidence }) => ({
      id: null,
      text,
      subject: subject && knownPlayer(store, 'subject', ids.player(subject)).id_name,
      evidence: [...new Set(evidence.flatMap((each) => ids.find('match', each) ?? []))],
    }));
  if (added.length > 0) store.statements.replace(id, [...stored, ...added]);

  const hidden = store.hiddenFacts.ofMatch(id);
  const keys = record.hidden_facts
    .map((key) => mapFactKey(key, (player) => ids.player(player)))
    .filter((key) => !hidden.includes(key));
  const hiding = isOvertaken ? [] : keys;
  for (const key of hiding) store.hiddenFacts.set(id, key, true);

  if (added.length < lacking.length)
    leftOut(arrival, row, counted(lacking.length - added.length, 'statement'));
  if (hiding.length < keys.length) leftOut(arrival, row, 'choice of facts to hide');
  return added.length + hiding.length > 0;
}

function addEarlierWriteUps({ store, ids }: Arrival, { id, record }: ArrivedMatch): boolean {
  if (record.earlier_write_ups.length === 0) return false;
  const known = new Set(store.earlierWriteUps.newestFirst(id).map(({ summary }) => summary));
  const added = record.earlier_write_ups
    .filter(({ summary }) => !known.has(summary))
    .map((each) => ({ ...each, summary: ids.follow(each.summary).text }))
    .filter(({ summary }) => !known.has(summary));
  for (const { summary, replaced_at } of added.toReversed())
    store.earlierWriteUps.add(id, summary, replaced_at);
  return added.length > 0;
}

function addNote(arrival: Arrival, row: ArrivedMatch, exported: Exported<'notes'>): boolean {
  const { store, ids } = arrival;
  const { match_id, tap, ...note } = exported;
  const player = (idName: string): string => ids.player(idName);
  const here = {
    ...note,
    line: ids.follow(note.line).text,
    tap: tap && {
      ...tap,
      pair: tap.pair.split(' ').map(player).sort().join(' '),
      pick: tap.pick && { ...tap.pick, winner: player(tap.pick.winner) },
    },
  };
  const stored = store.notes.of(row.id);
  if (!row.isOvertaken && !stored.tap && !stored.line) {
    store.notes.amend(row.id, here);
    return !isDeepStrictEqual(stored, store.notes.of(row.id));
  }
  const hasLine = ['', stored.line].includes(note.line) || here.line === stored.line;
  if (!hasLine || (tap && !isDeepStrictEqual(here.tap, stored.tap)))
    leftOut(arrival, row, 'unsent note');
  return false;
}

function addCorrections({ store, archive, report }: Arrival, rows: ArrivedMatch[]): void {
  const matches = new Map(rows.map((row) => [row.record.id, row]));
  const known = Map.groupBy(store.corrections.newestFirst(), (each) =>
    [each.match_id, each.created_at, each.text].join(),
  );
  for (const { line, record } of archive.corrections.toReversed()) {
    const { text, created_at, fact = null } = record;
    const match = matches.get(record.match_id);
    if (!match) {
      report.problems.push({
        line,
        message: 'A correction was left out, as its match is not in the file.',
      });
    } else if (known.get([match.id, created_at, text].join())?.pop()) report.unchanged++;
    else {
      const about = match.record.statements.find(({ id }) => id === record.statement_id)?.text;
      const statement = store.statements.ofMatch(match.id).find((each) => each.text === about);
      const statement_id = statement?.id ?? null;
      store.corrections.add({ match_id: match.id, statement_id, fact, text, created_at });
      report.added++;
    }
  }
}

/** It waits until all the matches are saved, and counts each of them in the report. */
export function applyArchiveWriting(arrival: Arrival, rows: ArrivedMatch[]): void {
  const notes = new Map(arrival.archive.notes.map(({ record }) => [record.match_id, record]));
  forEveryRow(rows, (row) => {
    const note = notes.get(row.record.id);
    const changes = [
      row.isChanged,
      addStatements(arrival, row),
      addEarlierWriteUps(arrival, row),
      note && addNote(arrival, row, note),
    ];
    if (!row.stored) arrival.report.added++;
    else arrival.report[changes.includes(true) ? 'updated' : 'unchanged']++;
  });
  addCorrections(arrival, rows);
}
