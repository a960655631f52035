import { expect, test } from 'vitest';
import { readWordPress } from '../../../../src/server/intake/blog/read/wordpress.ts';
import { wpItem, wpMeta, wxr } from '../../../support/blogs.ts';

const isHeld = (...items: string[]) => readWordPress([wxr(...items)]).posts[0]?.heldBack !== null;
const ultimateMember = (on: number) =>
  `a:2:{s:26:"_um_custom_access_settings";b:${on};s:14:"_um_accessible";i:2;}`;

test.each([
  ...`restrict membership mepr-active s2If wcm_restrict members_access pms-restrict swpm_protected
    wpmem_logged_in private um_loggedin memberful groups_member passster content_protector
    content_control wlm_private ppwp some_new_paywall`
    .split(/\s+/)
    .map((name) => `[${name} level="1"]Paid[/${name}]`),
  ...`premium-content/container pmpro/membership memberpress/protected-content
    woocommerce-memberships/member-content`
    .split(/\s+/)
    .map((name) => `<!-- wp:${name} --><p>Paid</p><!-- /wp:${name} -->`),
  '<!-- wp:paragraph {"metadata":{"blockVisibility":false}} --><p>Hidden</p>',
])('%s holds a post back, also from a reusable block', (text) => {
  expect(isHeld(wpItem(1, `Free ${text}`))).toBe(true);
  const block = wpItem(2, text, { 'wp:post_type': 'wp_block' });
  expect(isHeld(wpItem(1, '<!-- wp:block {"ref":2} /-->'), block)).toBe(true);
});

test.each([
  'A [private] match for [members] of the club, behind no paywall.',
  '[team_member name="Ann One"]Coach[/team_member] [dropcap]A[/dropcap]',
])('%s is public', (text) => {
  expect(isHeld(wpItem(1, text))).toBe(false);
});

test.each([
  ['_jetpack_newsletter_access', 'subscribers', 'everybody'],
  ['_jetpack_memberships_contains_paid_content', '1', ''],
  ['_members_access_role', 'subscriber', ''],
  ['rcp_subscription_level', 'any', ''],
  ['rcp_user_level', 'Subscriber', 'All'],
  ['_is_paid', '1', '0'],
  ['_wpmem_block', '1', '0'],
  ['patreon-level', '5', '0'],
  ['s2member_ccaps_req', 'a:1:{i:0;s:4:"gold";}', 'a:0:{}'],
  ['pms-content-restrict-subscription-plan', '12', ''],
  ['um_content_restriction', ultimateMember(1), ultimateMember(0)],
])('the custom field %s holds a post back only when it is on', (key, on, off) => {
  const held = [on, off].map((value) => isHeld(wpItem(1, 'Words', {}, wpMeta(key, value))));
  expect(held).toEqual([true, false]);
});
