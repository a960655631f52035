import type { PictureFile } from './picture-files.ts';

/** Fetches a picture from the API that gave the snapshot, so a build needs no data folder. */
export async function loadPicture({ stored, subject }: PictureFile): Promise<Response> {
  const address = new URL(`pictures/${stored}`, process.env.SNAPSHOT_URL);
  const response = await fetch(address).catch((cause: unknown) => {
    throw new Error(`No API answers at ${address}.`, { cause });
  });
  if (response.status === 404) {
    throw new Error(`The picture of ${subject} is missing. Upload it again, or remove it.`);
  }
  if (!response.ok) throw new Error(`The API at ${address} answered ${response.status}.`);
  return new Response(await response.blob());
}
