import { expect, test } from 'vitest';
import { bucketSettings } from '../../src/storage/bucket-settings.ts';
import { KEYS } from '../support/seaweed.ts';

test.each([
  [{}, 'https://s3.us-east-1.amazonaws.com', false],
  [{ AWS_REGION: 'eu-west-2' }, 'https://s3.eu-west-2.amazonaws.com', false],
  [{ AWS_ENDPOINT_URL: ' https://s3.example.org/\r' }, 'https://s3.example.org', true],
])('with %o the store is at %s', (env, endpoint, forcePathStyle) => {
  expect(bucketSettings('DEPLOY_TO', { ...KEYS, ...env })).toMatchObject({
    endpoint,
    forcePathStyle,
  });
});

test.each([
  ['AWS_SECRET_ACCESS_KEY', ''],
  ['AWS_SESSION_TOKEN', 'hidden\nline'],
  ['AWS_REGION', 'hidden/1'],
  ['AWS_ENDPOINT_URL', 'https://me:hidden@example.org'],
  ['AWS_ENDPOINT_URL', 'hidden.example.org'],
])('a bad %s is named, and not repeated', (name, value) => {
  const read = () => bucketSettings('DEPLOY_TO', { ...KEYS, [name]: value });
  expect(read).toThrow(name);
  expect(read).not.toThrow('hidden');
});
