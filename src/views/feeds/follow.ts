import { href, PATHS } from '../../site/paths.ts';
import type { Site } from '../site.ts';
import { SEASON_CALENDAR_PATH, subscriptionUrl } from './addresses.ts';

export interface FollowLink {
  icon: string;
  label: string;
  note: string;
  url: string;
}

export interface FollowView {
  ways: FollowLink[];
  social: Pick<FollowLink, 'label' | 'url'>[];
}

const NETWORKS = new Map(
  Object.entries({
    'bsky.app': 'Bluesky',
    'discord.gg': 'Discord',
    'facebook.com': 'Facebook',
    'instagram.com': 'Instagram',
    'reddit.com': 'Reddit',
    't.me': 'Telegram',
    'threads.com': 'Threads',
    'tiktok.com': 'TikTok',
    'twitter.com': 'X',
    'whatsapp.com': 'WhatsApp',
    'x.com': 'X',
    'youtube.com': 'YouTube',
  }),
);

function networkOf(url: string): string {
  const host = new URL(url).hostname.replace(/^(www|m|chat)\./, '');
  return NETWORKS.get(host) ?? host;
}

export function socialLinks({ settings }: Site): FollowView['social'] {
  return settings.social_links.map((url) => ({ label: networkOf(url), url }));
}

export function followView(site: Site): FollowView {
  const page = href(PATHS.subscribe);
  const signup = site.settings.signup_form ? `${page}#email` : site.settings.signup_url;
  const ways: (FollowLink | null)[] = [
    signup
      ? { icon: 'mail', label: 'Sign up by email', note: 'Previews in your inbox', url: signup }
      : null,
    {
      icon: 'newspaper',
      label: 'Daily digest',
      note: 'A feed of each day’s picks',
      url: `${page}#feeds`,
    },
    {
      icon: 'rss',
      label: 'All our writing',
      note: 'A feed of previews and articles',
      url: `${page}#feeds`,
    },
    {
      icon: 'calendar',
      label: 'Subscribe to the calendar',
      note: 'The whole season’s play',
      url: subscriptionUrl(SEASON_CALENDAR_PATH),
    },
  ];
  return {
    ways: ways.filter((way) => way !== null),
    social: socialLinks(site),
  };
}
