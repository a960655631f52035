import type { Context } from 'hono';
import { lookup } from 'mrmime';
import { ApiError } from '../../api/errors.ts';
import { readPictureFile } from './picture-folder.ts';

const CACHING = {
  public: 'public, max-age=31536000, immutable',
  /** A published picture, asked for by the owner, who may see it during a hold too. */
  owner: 'private, max-age=31536000, immutable',
  /** Not even the owner's browser keeps it, as others may use that after a logout. */
  unpublished: 'private, no-store',
};

export const noSuchPicture = (): ApiError => new ApiError('not_found', 'There is no such picture.');

/** Every size of a picture starts with the same hash. */
export const pictureOfFile = (file: string): string => file.split('-')[0] ?? '';

export async function sendPicture(
  c: Context,
  dataDir: string,
  file: string,
  caching: keyof typeof CACHING,
): Promise<Response> {
  const bytes = await readPictureFile(dataDir, file);
  const type = lookup(file);
  if (!bytes || !type) throw noSuchPicture();
  c.header('cache-control', CACHING[caching]);
  return c.body(bytes, 200, { 'content-type': type });
}
