import { unescape } from 'node:querystring';
import pLimit, { type LimitFunction } from 'p-limit';
import { ApiError } from '../../../api/errors.ts';
import { LIMITS } from '../../../api/limits.ts';
import type { ImportOptions } from '../../../api/records/import.ts';
import type { TextPicture } from '../../../api/writing/marks.ts';
import type { Store } from '../../db/store.ts';
import { sizeInWords } from '../../http/body.ts';
import { checkUpload } from '../../pictures/check-upload.ts';
import { secureAddressOf, type fetchPicture } from '../../pictures/fetch-picture.ts';
import { keepPicture } from '../../pictures/keep-picture.ts';
import { makeTextSizes } from '../../pictures/make-sizes.ts';
import { storePictureFiles } from '../../pictures/picture-folder.ts';
import type { WantedPictures } from './merge.ts';
import { setProgress, type Progress } from './progress.ts';
import type { ZippedFile } from './zip.ts';

export type PictureFetcher = typeof fetchPicture;

/** What became of each picture that a text still links to, by its address there. */
export interface BlogPictures {
  inText: Map<string, TextPicture>;
  leads: Map<string, string>;
  /** Why one stays a link. */
  faults: Map<string, string>;
  hosts: string[];
  toFetch: number;
  needSite: number;
  waiting: number;
}

export interface PictureSources {
  zipped: ZippedFile[];
  fetchPicture: PictureFetcher;
  progress: Progress;
}

const AT_ONCE = { inAll: 6, fromOneHost: 3 };
/** A rehearsal fetches and stores nothing, and takes it that each picture would come. */
const REHEARSED: TextPicture = { picture: '0'.repeat(20), width: 1, height: 1 };

/** Ends the name of a copy, which an export of the media library leaves out. */
const WORDPRESS_SIZE = /-(?:\d+x\d+|scaled)(?=\.\w+$)/;

/** What a picture's address and its path in a zip have in common. */
function sharedPath(path: string): string {
  const bare = path.replace(/^.*?(?:^|\/)(?:content\/images|images|uploads)\//, '');
  return bare.replace(/^\/?(?:size\/\w+\/)?(?:format\/\w+\/)?/, '').normalize('NFC');
}

function pathOf(address: string): string {
  const { pathname = '' } = URL.parse(address, 'file:///') ?? {};
  return sharedPath(unescape(pathname));
}

/** WordPress.com has moved each blog's files to the blog's own host, and sends requests on. */
const withSuccessor = (host: string): string[] => [
  host,
  host.replace(/\.files\.wordpress\.com$/, '.wordpress.com'),
];

async function fromZip({ size, read }: ZippedFile): Promise<Uint8Array> {
  if (size > LIMITS.pictureBytes)
    throw new ApiError('too_large', `It is larger than ${sizeInWords(LIMITS.pictureBytes)}.`);
  return read().catch(() => Promise.reject(new ApiError('bad_input', 'It is damaged in the zip.')));
}

/** Stores the pictures that the zip holds and, if the owner agrees, those on other hosts. */
export async function bringPictures(
  store: Store,
  linked: WantedPictures,
  options: ImportOptions,
  { zipped, fetchPicture, progress }: PictureSources,
): Promise<BlogPictures> {
  const inZip = new Map(zipped.map((file) => [sharedPath(file.path), file]));
  const site = options.old_site?.replace(/\/+$/, '');
  const wanted = [...linked].map(([address, uses]) => {
    const path = pathOf(address);
    const file = inZip.get(path) ?? inZip.get(path.replace(WORDPRESS_SIZE, ''));
    const whole = site && address.startsWith('/') ? site + address : address;
    return { address, uses, file, url: file ? null : secureAddressOf(whole) };
  });
  const hosts = new Set(wanted.flatMap(({ url }) => (url ? withSuccessor(url.host) : [])));
  const pictures: BlogPictures = {
    inText: new Map(),
    leads: new Map(),
    faults: new Map(),
    hosts: [...hosts].sort(),
    toFetch: wanted.filter(({ url }) => url).length,
    needSite: wanted.filter(({ address, file }) => !file && address.startsWith('/')).length,
    waiting: 0,
  };
  const due = wanted.filter(({ file, url }) => file || (url && options.fetch_pictures));

  async function keep({ address, uses }: (typeof due)[number], bytes: Uint8Array): Promise<void> {
    if (uses.has('lead')) pictures.leads.set(address, await keepPicture(store, bytes, 'article'));
    if (!uses.has('text')) return;
    const { files, ...picture } = await makeTextSizes(await checkUpload(bytes));
    await storePictureFiles(store, files);
    pictures.inText.set(address, picture);
  }

  if (options.dry_run || options.review) {
    for (const { address } of due) {
      pictures.inText.set(address, REHEARSED);
      pictures.leads.set(address, REHEARSED.picture);
    }
    return pictures;
  }

  // A reply must come before a browser or a proxy gives up, so the rest wait for another import.
  const deadline = performance.now() + LIMITS.minutesForPictures * 60_000;
  // Resizing takes the memory, and waiting takes the time. A dead host holds up only its own.
  const [resizing, loading] = [pLimit(1), pLimit(AT_ONCE.inAll)];
  const queues = new Map<string | undefined, LimitFunction>();
  let done = 0;

  async function bring(each: (typeof due)[number]): Promise<void> {
    const { address, file, url } = each;
    if (performance.now() > deadline) return void pictures.waiting++;
    setProgress(progress, { stage: 'pictures', done: done++, total: due.length });
    try {
      const bytes = await (file ? fromZip(file) : fetchPicture(String(url), hosts));
      await resizing(keep, each, bytes);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      pictures.faults.set(address, error.message);
    }
  }

  await Promise.all(
    due.map((each) => {
      const queue = queues.get(each.url?.host) ?? pLimit(AT_ONCE.fromOneHost);
      queues.set(each.url?.host, queue);
      return queue(() => loading(bring, each));
    }),
  );
  return pictures;
}
