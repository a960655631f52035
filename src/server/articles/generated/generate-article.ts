import type { GeneratedArticle, GenerationOrder } from '../../../api/records/article.ts';
import { badField, noLongerThere } from '../../../api/errors.ts';
import type { Archive } from '../../../squash/archive.ts';
import { DRAW_NAMES } from '../../../squash/model.ts';
import { drawPreview } from './draw-preview.ts';
import { roundUp } from './round-up.ts';

/** A first draft from what is published, for the owner to rewrite. Nothing is saved. */
export function generateArticle(
  archive: Archive,
  { kind, tourn_id, draw, day }: GenerationOrder,
): GeneratedArticle {
  const tournament = archive.tournaments.get(tourn_id);
  if (!tournament)
    throw badField(
      'tourn_id',
      noLongerThere('tournament'),
      `No tournament has the id ${tourn_id}.`,
    );
  const draws = draw ? [draw] : DRAW_NAMES;
  if (kind === 'draw-preview') {
    const preview = drawPreview(archive, tournament, draws);
    if (preview) return preview;
    throw badField(
      'tourn_id',
      `${tournament.name} has no whole draw to preview yet. Enter the draw first.`,
    );
  }
  const report = roundUp(archive, tournament, draws, day);
  if (report) return report;
  throw day
    ? badField(
        'day',
        `${tournament.name} has no result on that day. Choose another, or enter the results first.`,
      )
    : badField(
        'tourn_id',
        `${tournament.name} has no result with a day yet. Enter the results first.`,
      );
}
