import type { Snapshot } from '../../api/records/snapshot.ts';
import type { Site } from '../site.ts';

/** What happened to the articles, as a release's notes say it. */
export function articleNotes(before: Site | null, { articles = [], removed }: Snapshot): string[] {
  const titles = before && new Map(before.articles.map(({ id, title }) => [id, title]));
  const verbFor = (id: number): string => {
    if (!titles) return 'Published or changed';
    return titles.has(id) ? 'Changed' : 'Published';
  };
  return [
    ...articles.map(({ id, title }) => `${verbFor(id)} the article “${title}”`),
    ...(removed.articles ?? []).flatMap((id) => {
      if (!titles) return 'Took down an article';
      return titles.has(id) ? `Took down the article “${titles.get(id)}”` : [];
    }),
  ];
}
