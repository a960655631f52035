import type { APIContext } from 'astro';
import type { PageParams } from '../../../../views/page-params.ts';
import { pictureFiles, pictureParams } from '../../../../views/picture-files.ts';
import { loadPicture } from '../../../../views/picture-source.ts';
import { loadSite } from '../../../../views/site-source.ts';

export async function getStaticPaths(): Promise<PageParams[]> {
  return pictureParams(await loadSite());
}

export async function GET({ params }: APIContext): Promise<Response> {
  const file = pictureFiles(await loadSite()).get(`/assets/img/${params.folder}/${params.file}`);
  return file ? loadPicture(file) : new Response(null, { status: 404 });
}
