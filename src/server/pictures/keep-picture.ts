import type { PictureKind } from '../../site/picture-paths.ts';
import type { Store } from '../db/store.ts';
import { checkUpload } from './check-upload.ts';
import { makeSizes } from './make-sizes.ts';
import { storePictureFiles } from './picture-folder.ts';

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
