import { describe, expect, test } from 'vitest';
import { openStorage } from '../../src/storage/open-storage.ts';
import {
  claimPlace,
  OtherArchiveError,
  OWNER_MARKER,
  ownerOf,
  takeOverPlace,
} from '../../src/storage/ownership.ts';
import { folderWith } from '../support/files.ts';
import { mockBucket } from '../support/mock-bucket.ts';

const ANN = { archiveId: 'a', siteName: 'Ann’s' };
const BEA = { archiveId: 'b', siteName: 'Bea’s' };
const EMPTY = { isUsed: async () => false, wroteThere: () => false };
const open = (address: string, env = {}) => openStorage(address, { setting: 'PLACE', env });

const PLACES = {
  folder: async () => open(folderWith()),
  bucket: async () => open('s3://site/a', (await mockBucket()).env),
};

describe.each(Object.entries(PLACES))('in a %s', (_, place) => {
  test('an empty place is claimed, and stays so until it is taken over', async () => {
    const storage = await place();
    await claimPlace(storage, ANN, EMPTY);
    await claimPlace(storage, { ...ANN, siteName: 'Renamed' }, EMPTY);
    await expect(claimPlace(storage, BEA, EMPTY)).rejects.toMatchObject({ siteName: 'Renamed' });
    await takeOverPlace(storage, BEA);
    await claimPlace(storage, BEA, EMPTY);
    await expect(claimPlace(storage, ANN, EMPTY)).rejects.toThrow(OtherArchiveError);
  });

  test('of many that race for it, one wins', async () => {
    const storage = await place();
    const rivals = [...'abcdefgh'].map((archiveId) => ({ archiveId, siteName: archiveId }));
    const outcomes = await Promise.allSettled(rivals.map((it) => claimPlace(storage, it, EMPTY)));
    const winners = rivals.filter((_, index) => outcomes[index]!.status === 'fulfilled');
    expect(winners).toEqual([await ownerOf(storage)]);
  });

  test('a used place with no marker needs proof', async () => {
    const storage = await place();
    const used = { ...EMPTY, isUsed: async () => true };
    await expect(claimPlace(storage, BEA, used)).rejects.toMatchObject({ siteName: null });
    expect(await storage.list()).toEqual([]);
    await claimPlace(storage, ANN, { ...used, wroteThere: () => true });
    expect(await ownerOf(storage)).toEqual(ANN);
  });

  test('a damaged marker is not claimed', async () => {
    const storage = await place();
    await storage.put(OWNER_MARKER, '{"cut');
    await expect(claimPlace(storage, ANN, EMPTY)).rejects.toThrow(OtherArchiveError);
  });
});

test('a store without conditional writes still has one winner', async () => {
  const { env } = await mockBucket((_key, request, response) => {
    if (request.headers['if-none-match']) response.writeHead(501).end();
  });
  const claims = [ANN, BEA].map((it) => claimPlace(open('s3://site', env), it, EMPTY));
  const outcomes = (await Promise.allSettled(claims)).map(({ status }) => status);
  expect(outcomes.sort()).toEqual(['fulfilled', 'rejected']);
}, 20_000);
