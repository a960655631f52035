import type { WxrItem } from './wxr.ts';

/*
 * WordPress has no paywall of its own, and there are too many plugins to list. So their marks are
 * known by the words in their names. A doubt makes a draft, which a tap puts right and a leak is not.
 */

const GATE =
  /member(?!.*(?:director|profile|list))|restrict|protect|private|paywall|premium|paid|password|logged|locker|patreon|(?:^|[\W_])(?:mepr|pmpro|swpm|wpmem|wlm|rcp|s2if|ppwp|passster|content_control)/i;
/** Themes show a team with a shortcode or a block for each member. */
const isGate = (name: string): boolean => GATE.test(name) && !/team|staff/i.test(name);

/** A shortcode counts where it closes, as "[private]" alone may be a writer's own words. */
const NAMES_IN_TEXT = /\[\/([\w-]+)\]|<!-- wp:([\w-]+\/[\w-]+)/g;
/** These gate the rest of a post without closing, or any block by a setting. */
const OTHER_MARKS =
  /\[(?:membership|restrict|paywall|mepr-\w+|s2If)[\s\]]|"(?:um_is_restrict|swpm_protected|hideBlock)":true|"blockVisibility":false|"(?:pmsContentRestriction|contentControls|visibilityByRole|memberful_visibility)":/i;

export function hasPaywall(content: string): boolean {
  const names = content.matchAll(NAMES_IN_TEXT);
  return OTHER_MARKS.test(content) || names.some(([, code, block]) => isGate(code ?? block ?? ''));
}

const GATE_FIELD =
  /restrict|paywall|premium|protect|is_paid|paid_content|members?[_-]?only|access[_-](?:role|level)|^_?(?:jetpack_newsletter_access|rcp_(?:user|subscription)_level|wpmem_(?:block|products)|s2member_ccaps_req|patreon-level|memberful_(?:acl|available)|groups-(?:groups_)?read|pmpro_required)/i;
/** What a plugin would say to a reader, which it saves with every post. */
const WORDING_FIELD = /message|redirect|excerpt|teaser/i;
const OFF = /^(?:|0|no|false|off|none|all|default|inherit|public|every(?:body|one)|a:0:\{\})$/i;
/** Ultimate Member and Leaky Paywall save all their settings in one field, even when off. */
const OFF_INSIDE =
  /"_um_(?:custom_access_settings|accessible)";(?:[bi]:0|s:1:"0"|s:0:)|"visibility_type";s:7:"default"/;

export const hasPaywallField = ({ meta }: WxrItem): boolean =>
  meta.some(
    ([key, value]) =>
      GATE_FIELD.test(key) &&
      !WORDING_FIELD.test(key) &&
      !OFF.test(value) &&
      !OFF_INSIDE.test(value),
  );

/** These keep their rules in settings, and leave only traces in an export. */
const RULES_ELSEWHERE = [
  ['MemberPress', /^(?:memberpress|_mepr_)/],
  ['WooCommerce Memberships', /^(?:wc_(?:user_)?membership|_wc_memberships_)/],
  ['Paid Memberships Pro', /^(?:_?pmpro_|pmpro\/)/],
  ['Simple Membership', /^swpm_/],
  ['Leaky Paywall', /^_issuem_leaky_paywall/],
] as const;

/** The name of a plugin that may have kept any post from the public, with no mark on it. */
export function unseenPaywall(items: WxrItem[]): string | undefined {
  const traces = new Set(
    items.flatMap(({ fields, meta }) => [
      fields.get('wp:post_type') ?? '',
      ...meta.map(([key]) => key),
      ...(fields.get('content:encoded')?.match(/(?<=\[|<!-- wp:)(?:pmpro[_/]|swpm_)/g) ?? []),
    ]),
  );
  return RULES_ELSEWHERE.find(([, trace]) => traces.values().some((name) => trace.test(name)))?.[0];
}
