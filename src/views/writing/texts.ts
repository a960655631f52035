import { picturesIn } from '../../api/writing/marks.ts';
import { eachTournament } from '../../squash/archive.ts';
import type { Site } from '../site.ts';

const picturesInWriteUps = eachTournament((matches, archive) =>
  matches
    .flatMap((match) => [match.writeUp, archive.reportOf(match)?.text ?? ''])
    .flatMap((text) => (text.includes('[[') ? picturesIn(text) : [])),
);

/** Those of every published write-up, report and article. */
export function picturesInTexts({ archive, articles }: Site): string[] {
  return [
    ...articles.flatMap(({ body }) => picturesIn(body)),
    ...picturesInWriteUps(archive).flat(),
  ];
}
