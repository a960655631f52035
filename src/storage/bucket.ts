import { addAbortListener } from 'node:events';
import { open, writeFile } from 'node:fs/promises';
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import type { PutObjectCommandInput, S3 } from '@aws-sdk/client-s3';
import { nameOfBucket, type BucketPlace } from './address.ts';
import { bucketFault, isMissingKey, notAStore, statusOf } from './bucket-fault.ts';
import type { BucketSettings } from './bucket-settings.ts';
import { OWNER_ONLY } from './files.ts';
import { rewordFolderFault } from './folder-fault.ts';
import type { ServedAs, Storage, StorageOptions } from './storage.ts';

const SILENCE_MS = 60_000;
/** A store that has never answered is more likely misnamed than busy. */
const TRIES = { onceAnswered: 9, untilAnswered: 4 };
/** How a store says that another write came first, and that it has no conditional writes. */
const CAME_SECOND = [409, 412];
const NOT_IMPLEMENTED = 501;
const RIVAL_WRITE_MS = 2_000;

type Connection = <T>(request: string, work: (s3: S3) => Promise<T>) => Promise<T>;

/** The client is large, so it is loaded by the first request. */
function connect(settings: BucketSettings, signal?: AbortSignal): Connection {
  let client: Promise<S3> | undefined;
  let hasAnswered = false;

  async function load(): Promise<S3> {
    const { S3 } = await import('@aws-sdk/client-s3');
    return new S3({
      ...settings,
      maxAttempts: async () => (hasAnswered ? TRIES.onceAnswered : TRIES.untilAnswered),
      requestHandler: { connectionTimeout: SILENCE_MS, socketTimeout: SILENCE_MS },
      // Many stores refuse the checksums that Amazon has added.
      requestChecksumCalculation: 'WHEN_REQUIRED',
      responseChecksumValidation: 'WHEN_REQUIRED',
      // Whatever is left unsaid, the client looks for in the machine's AWS profile.
      defaultsMode: 'standard',
      retryMode: 'standard',
      authSchemePreference: [],
      sigv4aSigningRegionSet: async () => undefined,
      userAgentAppId: async () => undefined,
      disableS3ExpressSessionAuth: true,
      useArnRegion: false,
      useDualstackEndpoint: false,
      useFipsEndpoint: false,
    });
  }

  return async (request, work) => {
    const s3 = await (client ??= load());
    signal?.throwIfAborted();
    // The client would sit out its wait before a retry.
    const stopped = Promise.withResolvers<never>();
    using _listening = signal && addAbortListener(signal, () => stopped.reject(signal.reason));
    try {
      const outcome = await Promise.race([work(s3), stopped.promise]);
      hasAnswered = true;
      return outcome;
    } catch (thrown) {
      signal?.throwIfAborted();
      const fault = thrown as NodeJS.ErrnoException;
      const isOfThisDisk = !('$metadata' in fault) && fault.syscall && fault.code !== 'ECONNRESET';
      if (isOfThisDisk) rewordFolderFault(fault);
      throw bucketFault(fault, request, settings.endpoint);
    }
  };
}

export function bucketStorage(
  place: BucketPlace,
  settings: BucketSettings,
  { signal }: StorageOptions = {},
  call = connect(settings, signal),
): Storage {
  const Bucket = place.bucket;
  // As keys have it, with no slash in front.
  const root = `${place.prefix}/`.slice(1);
  const at = (key: string): { Bucket: string; Key: string } => ({ Bucket, Key: root + key });
  // A signal for each request, since Node warns of many listeners on one.
  const stoppable = (): { abortSignal: AbortSignal } => ({
    abortSignal: AbortSignal.any(signal ? [signal] : []),
  });
  const object = (
    key: string,
    Body: Uint8Array | string,
    as?: ServedAs,
  ): PutObjectCommandInput => ({
    ...at(key),
    Body,
    ContentType: as?.contentType,
    CacheControl: as?.cacheControl,
  });
  const unlessMissing = (fault: unknown): undefined => {
    if (!isMissingKey(fault)) throw fault;
  };

  return {
    name: nameOfBucket(place),

    read: (key) =>
      call(`GET /${key}`, async (s3) => {
        const found = await s3.getObject(at(key), stoppable()).catch(unlessMissing);
        return found?.Body?.transformToString();
      }),

    async put(key, body, servedAs) {
      await call(`PUT /${key}`, (s3) => s3.putObject(object(key, body, servedAs), stoppable()));
    },

    putIfAbsent: (key, text, servedAs) =>
      call(`PUT /${key}`, async (s3) => {
        try {
          await s3.putObject({ ...object(key, text, servedAs), IfNoneMatch: '*' }, stoppable());
        } catch (fault) {
          if (CAME_SECOND.includes(statusOf(fault) ?? 0)) return;
          if (statusOf(fault) !== NOT_IMPLEMENTED) throw fault;
          // Here the last write wins, so let any rival's land before either is read back.
          if (await s3.headObject(at(key), stoppable()).catch(unlessMissing)) return;
          await s3.putObject(object(key, text, servedAs), stoppable());
          await sleep(RIVAL_WRITE_MS);
        }
      }),

    putFile: (key, fromFile) =>
      call(`PUT /${key}`, async (client) => {
        const { Upload } = await import('@aws-sdk/lib-storage');
        await using file = await open(fromFile);
        const { size } = await file.stat();
        const Body = file.createReadStream({ highWaterMark: 1 << 20 });
        const upload = new Upload({ client, params: { ...at(key), Body, ContentLength: size } });
        using _listening = signal && addAbortListener(signal, () => void upload.abort());
        await upload.done();
      }),

    getFile: (key, toFile) =>
      call(`GET /${key}`, async (s3) => {
        const { Body } = await s3.getObject(at(key), stoppable());
        await writeFile(toFile, Body as Readable, { mode: OWNER_ONLY });
      }),

    async list(prefix = '') {
      const keys: string[] = [];
      let ContinuationToken: string | undefined;
      do {
        const query = { Bucket, Prefix: root + prefix, ContinuationToken };
        const page = await call('a listing', (s3) => s3.listObjectsV2(query, stoppable()));
        if (page.IsTruncated === undefined && !page.Contents) throw notAStore();
        for (const { Key = '/' } of page.Contents ?? []) {
          if (!Key.endsWith('/')) keys.push(Key.slice(root.length));
        }
        ContinuationToken = page.NextContinuationToken;
      } while (ContinuationToken);
      return keys;
    },

    async remove(key) {
      await call(`DELETE /${key}`, (s3) =>
        s3.deleteObject(at(key), stoppable()).catch(unlessMissing),
      );
    },

    parent() {
      if (!place.prefix) return undefined;
      const prefix = place.prefix.slice(0, place.prefix.lastIndexOf('/'));
      return bucketStorage({ ...place, prefix }, settings, { signal }, call);
    },
  };
}
