import { basename } from 'node:path/posix';
import { CsvError, parse } from 'csv-parse/sync';
import { linkAlone } from '../html.ts';
import { A_PAGE, FOR_SUBSCRIBERS, oddStatus, type OldBlog, type OldPost } from '../old-blog.ts';
import type { ExportTexts } from '../open-export.ts';
import { damaged, refused } from '../refusals.ts';
import { instantOf, textOf, wordsIn } from './values.ts';

type Row = Partial<Record<string, string>>;

/** Without `audience`, a paid post could not be told from a free one. */
const COLUMNS = ['post_id', 'post_date', 'is_published', 'audience', 'title'];

function rowsOf(csv: string): Row[] {
  const columns = (names: string[]): string[] => {
    const headings = names.map((name) => name.trim().toLowerCase());
    const missing = COLUMNS.find((name) => !headings.includes(name));
    if (!missing) return headings;
    throw refused(
      `The zip’s posts.csv has no column “${missing}”. Import the zip as Substack made it.`,
    );
  };
  const delimiter = /post_id"?([;\t])/i.exec(csv)?.[1] ?? ',';
  try {
    return parse<Row>(csv, {
      columns,
      delimiter,
      skip_records_with_empty_values: true,
      skip_empty_lines: true,
      trim: true,
      record_delimiter: ['\r\n', '\n', '\r'],
    });
  } catch (error) {
    throw error instanceof CsvError ? damaged('The zip’s posts.csv') : error;
  }
}

/** A title is plain text, in which some exports escape the quotes. */
const plain = (cell = ''): string => wordsIn(cell.replaceAll('<', '&lt;'));

function heldBack({ audience = '', is_published = '', type }: Row): string | null {
  if (audience.toLowerCase() !== 'everyone') return FOR_SUBSCRIBERS;
  if (!/^(?:true|false|1|0)$/i.test(is_published)) return oddStatus(is_published);
  return type === 'page' ? A_PAGE : null;
}

function postOf(row: Row, html: string | undefined): OldPost {
  const [, id = '', slug] = /^([^.]*)\.?(.*)$/s.exec(row.post_id ?? '') ?? [];
  const episode = row.podcast_url;
  return {
    key: id,
    title: plain(row.title),
    standfirst: plain(row.subtitle),
    byline: '',
    html: (episode ? linkAlone(episode, 'Listen to the episode') : '') + (html ?? ''),
    lead: null,
    date: instantOf(row.post_date) ?? instantOf(row.email_sent_at),
    isDraft: !/^(?:true|1)$/i.test(row.is_published ?? ''),
    heldBack: heldBack(row),
    addresses: slug ? [`/p/${slug}`] : [],
    notes: [
      ...(html === undefined ? ['The zip lacks the file with its text.'] : []),
      ...(episode ? ['Its episode stays on the old host, behind a link.'] : []),
    ],
  };
}

/** The export names its publication only in passing: in a file's name, and on its buttons. */
function sitesOf(paths: string[], posts: OldPost[]): string[] {
  const names = paths.flatMap((path) => /email_list\.([\w-]+)\.csv$/.exec(path)?.[1] ?? []);
  const button = /class="button primary" href="(https:\/\/[\w.-]+)\/subscribe\b/;
  const pressed = posts.flatMap(({ html }) => button.exec(html)?.[1] ?? []);
  return [...new Set([...names.map((name) => `https://${name}.substack.com`), ...pressed])];
}

export function readSubstack({ files, paths }: ExportTexts): OldBlog {
  const byName = new Map(files.map(({ path, bytes }) => [basename(path).toLowerCase(), bytes]));
  const posts = rowsOf(textOf(byName.get('posts.csv') ?? new Uint8Array())).map((row) => {
    const html = byName.get(`${row.post_id}.html`.toLowerCase());
    return postOf(row, html && textOf(html));
  });
  const hasReaders = paths.some((path) => /email_list|\.(?:opens|delivers)\.csv$/.test(path));
  return {
    platform: 'Substack',
    sites: sitesOf(paths, posts),
    posts,
    leftOut: hasReaders ? ['the lists of subscribers'] : [],
  };
}
