import { cropped } from '../../../../views/pictures/crop.ts';
import { PICTURE } from '../../../../views/pictures/picture-files.ts';
import { endpointOf, staticPathsOf, loadPicture } from '../../../../views/site-source.ts';

export const getStaticPaths = staticPathsOf(PICTURE);
export const GET = endpointOf(PICTURE, async (file) => {
  const bytes = await loadPicture(file);
  if (!file.crop) return new Response(bytes);
  return new Response(new Uint8Array(await (await cropped(bytes, file.crop)).toBuffer()));
});
