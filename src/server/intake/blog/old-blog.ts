import type { BlogReport } from '../../../api/records/import.ts';

/** A post as its export has it, whatever the platform. */
export interface OldPost {
  /** What the old blog knows it by for good. */
  key: string;
  title: string;
  standfirst: string;
  byline: string;
  html: string;
  /** Whether blank lines in the HTML part paragraphs, or single ones part lines too. */
  breaksAt?: 'blank lines' | 'every line' | undefined;
  lead: { address: string; caption: string } | null;
  /** When it went out, or is to. */
  date: string | null;
  /** The day of that date by the blog's own clock, if the export tells it. */
  day?: string | undefined;
  /** It had not gone out, and was not timed to. */
  isDraft: boolean;
  /** Why not everybody could read it as a post, to follow "It arrives as a draft, as". */
  heldBack: string | null;
  /** Whole addresses or paths, the present one first. */
  addresses: string[];
  /** What could not be carried over, as sentences. */
  notes: string[];
}

export interface OldBlog<Post = OldPost> {
  platform: BlogReport['platform'];
  /** Its own addresses, as far as the export tells them. */
  sites: string[];
  posts: Post[];
  /** What is never imported, such as "12 comments". */
  leftOut: string[];
  /** A plugin that may have kept any of its posts for members, without the export saying which. */
  unseenPaywall?: string | undefined;
}

export const A_PAGE = 'it was a page, not a post';
export const oddStatus = (status: string): string =>
  `its status, “${status.slice(0, 40)}”, is not one that we know`;
export const FOR_SUBSCRIBERS = 'it was only for subscribers';

/** A post in this site's form, or one part of a long one. */
export interface MovingPost extends Pick<
  OldPost,
  'key' | 'title' | 'date' | 'day' | 'lead' | 'notes'
> {
  /** Its place among the export's posts, from 1. */
  line: number;
  standfirst: string | null;
  byline: string | null;
  /** Markdown that names pictures and other posts by their old addresses. */
  body: string;
  isDraft: boolean;
  paths: string[];
  /** The key of the part that follows. */
  next?: string;
}

export type Blog = OldBlog<MovingPost>;
