import type { SignupForm } from '../../api/records/signup-form.ts';
import { PATHS } from '../../site/paths.ts';
import { onePage } from '../route.ts';
import { pageHead, type PageHead, type Site } from '../site.ts';
import { absoluteUrl, SEASON_CALENDAR_PATH, subscriptionUrl } from './addresses.ts';
import { socialLinks, type FollowView } from './follow.ts';

/** An address for a program to read. No link opens it in the browser, which would show its code. */
export interface Subscription {
  name: string;
  about: string;
  address: string;
  apps: { label: string; url: string }[];
}

export interface SubscribeView {
  head: PageHead;
  signupForm: SignupForm | undefined;
  signupUrl: string | null;
  feeds: Subscription[];
  calendar: Subscription;
  social: FollowView['social'];
}

function feed(path: string, name: string, about: string): Subscription {
  const address = absoluteUrl(path);
  return {
    name,
    about,
    address,
    apps: [{ label: 'Open in your feed app', url: `feed:${address}` }],
  };
}

function calendar(): Subscription {
  const url = subscriptionUrl(SEASON_CALENDAR_PATH);
  return {
    name: 'The whole season',
    about: 'It gives no scores, but it names a pairing as soon as it is known.',
    address: absoluteUrl(SEASON_CALENDAR_PATH),
    apps: [
      { label: 'Open in your calendar app', url },
      {
        label: 'Add to Google Calendar',
        url: `https://calendar.google.com/calendar/r?cid=${encodeURIComponent(url)}`,
      },
    ],
  };
}

export function subscribeView(site: Site): SubscribeView {
  const { name, signup_form: signupForm, signup_url: signupUrl } = site.settings;
  return {
    head: pageHead(site, {
      title: 'Subscribe',
      description: `The ways to follow ${name}.`,
      path: PATHS.subscribe,
    }),
    signupForm,
    signupUrl,
    feeds: [
      feed(PATHS.feed, 'All our writing', 'Each preview and article, as it is published.'),
      feed(PATHS.daily, 'Daily digest', 'One entry for each day of play, with our picks.'),
    ],
    calendar: calendar(),
    social: socialLinks(site),
  };
}

export const SUBSCRIBE = onePage(PATHS.subscribe, subscribeView, { sitemap: 1 });
