import { isDeepStrictEqual } from 'node:util';
import { ApiError } from '../../api/errors.ts';
import type { ArticleRecord } from '../../api/records/article.ts';
import type { PictureHolder } from '../../api/records/earlier-picture.ts';
import type { PictureDetailsInput, PictureRecord } from '../../api/records/picture.ts';
import {
  articlePictureDetails,
  articlePictureFields,
  holderOf,
  pictureFields,
  pictureOf,
  type Pictured,
} from '../../api/rules/picture-rules.ts';
import { articleAt } from '../articles/article-at.ts';
import { kept } from '../db/saved.ts';
import type { Store } from '../db/store.ts';
import { visibleMatch } from '../matches/read.ts';
import { playerAt } from '../players/delete.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import { pictureMeant, toCredit } from './given-credit.ts';

/* Each runs inside a write. A caption, a credit and a focal point belong to one picture, and go with it. */

const NO_DETAILS = { caption: null, credit: null, focus: null };

export function picturedAt(store: Store, holder: PictureHolder): Pictured {
  const { id_name, tourn_id, article_id, match_id } = holder;
  if (id_name) return playerAt(store, id_name);
  if (tourn_id) return tournamentAt(store, tourn_id);
  if (article_id) return articleAt(store, article_id);
  if (match_id) return visibleMatch(store, match_id, true);
  throw new ApiError('bad_input', 'Say whose picture is meant.', {
    forPrograms: 'Give id_name, tourn_id, article_id or match_id.',
  });
}

function write(store: Store, record: Pictured, picture: PictureRecord | null): void {
  if ('rndName' in record) return store.matches.setLeadPicture(record, picture);
  if ('body' in record) return store.articles.setPicture(record.id, articlePictureFields(picture));
  const fields = { picture_credit: undefined, picture_focus: undefined, ...pictureFields(picture) };
  if ('id_name' in record) store.players.put({ ...record, ...fields });
  else store.tournaments.put(record.tourn_id, { ...record, ...fields });
}

/** The picture that it takes the place of becomes an earlier one. */
function put<Kind extends Pictured>(store: Store, record: Kind, next: PictureRecord | null): Kind {
  const [holder, present] = [holderOf(record), pictureOf(record)];
  if (isDeepStrictEqual(present, next)) return record;
  if (present && present.picture !== next?.picture)
    store.earlierPictures.add(holder, present, store.now());
  write(store, record, next);
  return picturedAt(store, holder) as Kind;
}

/** The same picture again keeps its details. Any other has only those that are given. */
export function setPicture<Kind extends Pictured>(
  store: Store,
  record: Kind,
  picture: string | null,
  details: Partial<Omit<PictureRecord, 'picture'>> = {},
): Kind {
  const present = pictureOf(record);
  // Words that were saved while an article had no picture are meant for its first.
  const waiting = !present && 'body' in record && articlePictureDetails(record as ArticleRecord);
  const start = present?.picture === picture ? present : waiting || NO_DETAILS;
  return put(store, record, picture ? { ...start, ...details, picture } : null);
}

export function setPictureDetails(
  store: Store,
  record: Pictured,
  input: PictureDetailsInput,
): Pictured {
  const present = pictureMeant(record, input.picture);
  return put(store, record, {
    picture: present.picture,
    caption: kept(input.caption, present.caption),
    credit: kept(input.credit && toCredit(input.credit), present.credit),
    focus: kept(input.focus, present.focus),
  });
}

export function restorePicture(store: Store, id: number): Pictured {
  const earlier = store.earlierPictures.get(id);
  if (!earlier) {
    const forPrograms = `No earlier picture has the id ${id}.`;
    throw new ApiError('not_found', 'That picture is no longer among the earlier ones.', {
      forPrograms,
    });
  }
  const { id_name, tourn_id, article_id, match_id, picture, caption, credit, focus } = earlier;
  const record = picturedAt(store, {
    id_name: id_name ?? undefined,
    tourn_id: tourn_id ?? undefined,
    article_id: article_id ?? undefined,
    match_id: match_id ?? undefined,
  });
  store.earlierPictures.remove(id);
  return put(store, record, { picture, caption, credit, focus });
}
