import type { Pictured } from '../../api/rules/picture-rules.ts';
import type { PictureKind } from '../../site/picture-paths.ts';
import type { Store } from '../db/store.ts';
import { checkUpload } from './check-upload.ts';
import { makeSizes } from './make-sizes.ts';
import { storePictureFiles } from './picture-folder.ts';
import { setPicture } from './set-picture.ts';

/** Checks the bytes and stores every size. Gives the `picture` for a record to hold. */
export async function keepPicture(
  store: Store,
  upload: Uint8Array,
  kind: PictureKind,
): Promise<string> {
  const { picture, files } = await makeSizes(await checkUpload(upload), kind);
  await storePictureFiles(store, files);
  return picture;
}

/** `find` refuses a missing record before anything is stored, and finds it again inside the write. */
export async function uploadPicture<Kind extends Pictured>(
  store: Store,
  find: () => Kind,
  upload: Uint8Array,
  kind: PictureKind,
): Promise<Kind> {
  find();
  const picture = await keepPicture(store, upload, kind);
  return store.write(() => setPicture(store, find(), picture));
}
