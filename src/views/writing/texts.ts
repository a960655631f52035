import { picturesIn } from '../../api/writing/marks.ts';
import { eachTournament } from '../../squash/archive.ts';
import type { Site } from '../site.ts';

const picturesInWriteUps = eachTournament((matches) =>
  matches.flatMap(({ writeUp }) => (writeUp.includes('[[') ? picturesIn(writeUp) : [])),
);

/** Those of every published write-up and article. */
export function picturesInTexts({ archive, articles }: Site): string[] {
  return [
    ...articles.flatMap(({ body }) => picturesIn(body)),
    ...picturesInWriteUps(archive).flat(),
  ];
}
