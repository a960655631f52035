import type { ArticleRecord } from '../../api/records/article.ts';
import type { PictureHolder } from '../../api/records/earlier-picture.ts';
import { ApiError, noLongerThere } from '../../api/errors.ts';
import type { PictureCreditRecord, PlayerRecord } from '../../api/records/player.ts';
import type { TournamentRecord } from '../../api/records/tournament.ts';
import type { Store } from '../db/store.ts';
import { playerAt } from '../players/delete.ts';
import { tournamentAt } from '../tournaments/delete.ts';
import type { CreditedPicture } from './earlier-pictures.ts';

/* Each runs inside a write. A caption and a credit belong to one picture, and go with it. */

type Words = Omit<CreditedPicture, 'picture'>;
const NO_WORDS: Words = { caption: null, credit: null };

function setAside(
  store: Store,
  holder: PictureHolder,
  { picture, ...words }: Words & { picture: string | null },
  next: string | null,
): void {
  if (picture && picture !== next)
    store.earlierPictures.add(holder, { picture, ...words }, store.now());
}

export function setPlayerPicture(
  store: Store,
  idName: string,
  picture: string | null,
  credit?: PictureCreditRecord | null,
): PlayerRecord {
  const stored = playerAt(store, idName);
  if (stored.picture === picture && !credit) return stored;
  const { picture_credit = null, ...rest } = stored;
  const present = { picture: stored.picture, caption: null, credit: picture_credit };
  setAside(store, { id_name: idName }, present, picture);
  const player = { ...rest, picture, ...(picture && credit && { picture_credit: credit }) };
  store.players.put(player);
  return player;
}

export function setTournamentPicture(
  store: Store,
  id: number,
  picture: string | null,
): TournamentRecord {
  const stored = tournamentAt(store, id);
  if (stored.picture === picture) return stored;
  const { tourn_id, url, ...fields } = stored;
  setAside(store, { tourn_id }, { ...NO_WORDS, picture: stored.picture }, picture);
  return store.tournaments.put(tourn_id, { ...fields, picture });
}

/** Words that were saved while the article had no picture are meant for its first. */
export function setArticlePicture(
  store: Store,
  stored: ArticleRecord,
  picture: string | null,
  words?: Words,
): ArticleRecord {
  if (stored.picture === picture && !words) return stored;
  const { id, picture_caption, picture_credit: author } = stored;
  const present: Words = {
    caption: picture_caption,
    credit: author ? { author, licence: null, licence_url: null, source_url: null } : null,
  };
  setAside(store, { article_id: id }, { ...present, picture: stored.picture }, picture);
  const { caption, credit } = words ?? (stored.picture ? NO_WORDS : present);
  return store.articles.setPicture(id, {
    picture,
    picture_caption: caption,
    picture_credit: credit?.author ?? null,
  });
}

/** The picture that it takes the place of becomes an earlier one in its turn. */
export function restorePicture(
  store: Store,
  id: number,
): PlayerRecord | TournamentRecord | ArticleRecord {
  const earlier = store.earlierPictures.get(id);
  if (!earlier) {
    const forPrograms = `No earlier picture has the id ${id}.`;
    throw new ApiError('not_found', 'That picture is no longer among the earlier ones.', {
      forPrograms,
    });
  }
  const { id_name, tourn_id, article_id, picture, caption, credit } = earlier;
  store.earlierPictures.remove(id);
  if (id_name) return setPlayerPicture(store, id_name, picture, credit);
  if (tourn_id) return setTournamentPicture(store, tourn_id, picture);
  const article = article_id && store.articles.get(article_id);
  if (!article) throw new ApiError('not_found', noLongerThere('article'));
  return setArticlePicture(store, article, picture, { caption, credit });
}
