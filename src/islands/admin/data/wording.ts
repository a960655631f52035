import type { RecordCounts, UndoOutcome } from '../../../api/records/import.ts';
import { listed } from '../../../squash/text/wording.ts';
import { LOCALE } from '../../../site/constants.ts';

export const figure = (count: number): string => count.toLocaleString(LOCALE);

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${figure(count)} ${count === 1 ? one : many}`;
}

function sentence(
  verb: string,
  { matches, tournaments, players, rankings = 0, articles = 0 }: RecordCounts,
): string[] {
  const parts = [
    matches > 0 && counted(matches, 'match', 'matches'),
    tournaments > 0 && counted(tournaments, 'tournament'),
    rankings > 0 && counted(rankings, 'ranking list'),
    articles > 0 && counted(articles, 'article'),
    players > 0 && counted(players, 'player'),
  ].filter((part) => part !== false);
  return parts.length > 0 ? [`${verb} ${listed(parts)}.`] : [];
}

export function undoSummary({ removed, restored }: UndoOutcome): string {
  const sentences = [...sentence('Removed', removed), ...sentence('Restored', restored)];
  return sentences.join(' ') || 'Nothing was removed or restored.';
}

export function fileSize(bytes: number): string {
  const kilobytes = Math.ceil(bytes / 1024);
  return kilobytes < 1000 ? `${kilobytes} KB` : `${(kilobytes / 1024).toFixed(1)} MB`;
}
