import type { ArticleRecord } from '../records/article.ts';
import type { PictureHolder } from '../records/earlier-picture.ts';
import type { MatchRecord } from '../records/match.ts';
import type { PictureRecord } from '../records/picture.ts';
import type { PlayerRecord } from '../records/player.ts';
import type { TournamentRecord } from '../records/tournament.ts';

/* Each kind of record lays its picture out in fields of its own. Only this file knows how. */

export type Pictured = PlayerRecord | TournamentRecord | ArticleRecord | MatchRecord;

const NO_TERMS = { licence: null, licence_url: null, source_url: null };

export type ArticlePicture = Pick<
  ArticleRecord,
  'picture' | 'picture_caption' | 'picture_credit' | 'picture_terms' | 'picture_focus'
>;
type PlainPicture = Pick<PlayerRecord, 'picture' | 'picture_credit' | 'picture_focus'>;

/** An article may hold a caption and a credit before it has a picture. */
export function articlePictureDetails(article: ArticlePicture): Omit<PictureRecord, 'picture'> {
  const { picture_caption, picture_credit: author, picture_terms, picture_focus } = article;
  return {
    caption: picture_caption,
    credit: author ? { author, ...(picture_terms ?? NO_TERMS) } : null,
    focus: picture_focus ?? null,
  };
}

export function holderOf(record: Pictured): PictureHolder {
  if ('rndName' in record) return { match_id: record.id };
  if ('body' in record) return { article_id: record.id };
  return 'id_name' in record ? { id_name: record.id_name } : { tourn_id: record.tourn_id };
}

export function pictureOf(record: Pictured): PictureRecord | null {
  if ('rndName' in record) return record.lead_picture ?? null;
  const { picture } = record;
  if (!picture) return null;
  if ('body' in record) return { picture, ...articlePictureDetails(record) };
  const { picture_credit: credit = null, picture_focus: focus = null } = record;
  return { picture, caption: null, credit, focus };
}

/** The fields of a player or a tournament that has this picture. */
export function pictureFields(record: PictureRecord | null): PlainPicture {
  return {
    picture: record?.picture ?? null,
    ...(record?.credit && { picture_credit: record.credit }),
    ...(record?.focus && { picture_focus: record.focus }),
  };
}

export function articlePictureFields(record: PictureRecord | null): ArticlePicture {
  const { author, ...terms } = record?.credit ?? { author: null, ...NO_TERMS };
  return {
    picture: record?.picture ?? null,
    picture_caption: record?.caption ?? null,
    picture_credit: author,
    ...(Object.values(terms).some(Boolean) && { picture_terms: terms }),
    ...(record?.focus && { picture_focus: record.focus }),
  };
}
