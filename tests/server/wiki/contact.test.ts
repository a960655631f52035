import { expect, onTestFinished, test, vi } from 'vitest';
import { createWikiClient } from '../../../src/server/wiki/client.ts';
import { contactsOf } from '../../../src/server/wiki/contact.ts';
import { standIn } from '../../support/stand-in.ts';

const LOCAL = 'http://127.0.0.1:4321';

test.each([
  LOCAL,
  'http://localhost:4321',
  'http://[::1]',
  'http://0.0.0.0',
  'http://192.168.1.4',
  'http://laptop.local',
  'http://laptop',
])('%s is no contact address', (siteUrl) => {
  expect(contactsOf(siteUrl, 'Find us at the club.')).toEqual([]);
});

test.each(['Write to desk@example.org.', '[Write](mailto:desk@example.org?subject=Hello)'])(
  'the email address in "%s" is one',
  (text) => {
    expect(contactsOf('https://example.org/squash', text)).toEqual([
      'https://example.org/squash/about',
      'desk@example.org',
    ]);
  },
);

test('the User-Agent has the contact text as it is now, or no contact at all', async () => {
  const { url, requests } = await standIn((_, response) => response.end('{}'));
  let text = '';
  const client = createWikiClient({ siteUrl: () => LOCAL, contactText: () => text, wikiUrl: url });
  await client.json(url);
  text = 'desk@example.org';
  await client.json(url);
  expect(requests.map(({ headers }) => headers['user-agent'])).toEqual([
    'SquashPreviews/1',
    'SquashPreviews/1 (desk@example.org)',
  ]);
});

test('Wikipedia is not polled without a contact address', async () => {
  const fetched = vi.spyOn(globalThis, 'fetch').mockRejectedValue(new Error('No network'));
  onTestFinished(() => fetched.mockRestore());
  const client = createWikiClient({ siteUrl: () => LOCAL });
  await expect(client.wikiPage('en.wikipedia.org/wiki/Squash', { isPoll: true })).rejects.toThrow(
    'Add your email address',
  );
  expect(fetched).not.toHaveBeenCalled();
});
