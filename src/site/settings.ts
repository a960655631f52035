import { resolve } from 'node:path';
import { Cron } from 'croner';
import { z } from 'zod';
import { readVisitCounter } from './visit-counter.ts';

const webAddress = z
  .url({ protocol: /^https?$/ })
  .transform((text) => new URL(text))
  .refine((url) => !url.search && !url.hash && !url.username && !url.password);

const addressOrRange = z.union([z.ipv4(), z.ipv6(), z.cidrv4(), z.cidrv6()]);

function isSchedule(pattern: string): boolean {
  try {
    // Croner would take text with a colon as one date.
    return !pattern.includes(':') && new Cron(pattern).nextRun() !== null;
  } catch {
    return false;
  }
}

const scheduleOrOff = z
  .string()
  .transform((text) => (text.toLowerCase() === 'off' ? null : text))
  .refine((pattern) => pattern === null || isSchedule(pattern));
const SCHEDULE = {
  check: scheduleOrOff,
  expected: 'off, or a cron pattern that comes round, such as "0 4 * * *" for 04:00 each day',
};

const text = z.string();
const folder = text.transform((path) => resolve(path));
const digits = text.regex(/^\d+$/).transform(Number);

export type CommandName =
  | 'start'
  | 'dev'
  | 'build'
  | 'import'
  | 'export'
  | 'backup'
  | 'restore'
  | 'password'
  | 'rollback'
  | 'deploy';
const SERVERS = ['start', 'dev'] as const;

export interface Setting {
  /** The environment variable. */
  name: string;
  help: string;
  /** As it would be typed. Without one, the value is undefined until it is set. */
  default?: string;
  /** What holds while it has no value, for the help. */
  ifUnset?: string;
  check: z.ZodType<unknown, string>;
  /** Finishes the sentence "NAME must be …", where the check can fail. */
  expected?: string;
  /** The commands whose help lists it. */
  commands: readonly CommandName[];
  /** No message repeats it, and no child process is given it. */
  isSecret?: true;
  /** Spaces at its ends are part of it. */
  isVerbatim?: true;
}

export const SETTINGS = {
  host: {
    name: 'HOST',
    help: 'Where to listen',
    default: '127.0.0.1',
    check: z.union([z.ipv6(), z.hostname()]),
    expected: 'a host name or an IP address, such as 127.0.0.1',
    commands: [...SERVERS, 'build'],
  },
  port: {
    name: 'PORT',
    help: 'The port, or 0 for any free one',
    default: '4321',
    check: digits.pipe(z.number().max(65535)),
    expected: 'a whole number up to 65535, or 0 for any free port',
    commands: [...SERVERS, 'build'],
  },
  dataDir: {
    name: 'DATA_DIR',
    help: 'The folder for everything written at run time',
    default: './data',
    check: folder,
    commands: [
      ...SERVERS,
      'import',
      'export',
      'backup',
      'restore',
      'password',
      'rollback',
      'deploy',
    ],
  },
  outDir: {
    name: 'OUT_DIR',
    help: 'The folder to build into',
    default: './dist',
    check: folder,
    commands: ['build'],
  },
  siteUrl: {
    name: 'SITE_URL',
    help: 'The public address. With a path, the site is served under that path',
    ifUnset: 'the listening address',
    check: webAddress
      .refine((url) => /^(\/[\w~-][\w.~-]*)*\/?$/.test(url.pathname))
      .transform((url) => url.origin + url.pathname.replace(/\/$/, '')),
    expected: 'a web address with at most a plain path, such as https://example.org/squash',
    commands: [...SERVERS, 'build', 'password'],
  },
  apiUrl: {
    name: 'API_URL',
    help: "The API's origin, when the site is hosted elsewhere. A build reads from it",
    ifUnset: 'the listening address',
    check: webAddress.refine((url) => url.pathname === '/').transform((url) => url.origin),
    expected: 'a web address with no path, such as https://api.example.org',
    commands: [...SERVERS, 'build'],
  },
  visitCounter: {
    name: 'VISIT_COUNTER',
    help: 'A visit counter’s script and its data- attributes',
    check: text.refine((given) => readVisitCounter(given) !== null),
    expected:
      'the address of a script, then its data- attributes, such as "https://count.example.org/script.js data-domain=example.org"',
    commands: [...SERVERS, 'build'],
  },
  ownerPassword: {
    name: 'OWNER_PASSWORD',
    help: "The owner's password",
    ifUnset: 'made at first start, and printed once',
    check: text,
    commands: [...SERVERS, 'password'],
    isSecret: true,
    isVerbatim: true,
  },
  ownerKey: {
    name: 'OWNER_KEY',
    help: 'A key for programs, sent as "Authorization: Bearer KEY"',
    check: text.regex(/^[!-~]+$/),
    expected: 'ASCII letters, digits and punctuation, without spaces',
    commands: SERVERS,
    isSecret: true,
  },
  starter: {
    name: 'STARTER',
    help: '0 leaves the starter archive out of a new data folder. Setting either skips the first-run screen',
    default: '1',
    check: z.stringbool(),
    expected: '1 or 0',
    commands: [...SERVERS, 'import'],
  },
  rebuildCron: {
    name: 'REBUILD_CRON',
    help: "When to check every page afresh, by the server's clock, or off",
    default: '0 4 * * *',
    ...SCHEDULE,
    commands: SERVERS,
  },
  backupCron: {
    name: 'BACKUP_CRON',
    help: 'When to take a backup, or off',
    default: '0 3 * * *',
    ...SCHEDULE,
    commands: SERVERS,
  },
  backupsKept: {
    name: 'BACKUPS_KEPT',
    help: 'How many scheduled backups to keep, and how many manual ones',
    default: '14',
    check: digits.pipe(z.int().min(1)),
    expected: 'a whole number from 1 up',
    commands: SERVERS,
  },
  // A place, like a deploy's host, is checked when it is opened.
  backupTo: {
    name: 'BACKUP_TO',
    help: 'A folder or s3://bucket/prefix that start copies backups to',
    check: text,
    commands: [...SERVERS, 'restore'],
  },
  deployTo: {
    name: 'DEPLOY_TO',
    help: 'A folder or s3://bucket/prefix that start copies each release to',
    check: text,
    commands: [...SERVERS, 'rollback', 'deploy'],
  },
  deployHost: {
    name: 'DEPLOY_HOST',
    help: 's3, cloudflare, netlify or github: a deploy adds the files that it needs',
    check: text,
    commands: [...SERVERS, 'rollback', 'deploy'],
  },
  wikiUrl: {
    name: 'WIKI_URL',
    help: 'The api.php of a wiki to read besides Wikimedia’s',
    // The value is the folder that holds it.
    check: webAddress.transform((url) => url.origin + url.pathname.replace(/\/(api\.php)?$/, '')),
    expected: "the address of a wiki's api.php, such as https://wiki.example.org/w/api.php",
    commands: [...SERVERS, 'import'],
  },
  trustedProxies: {
    name: 'TRUST_PROXY',
    help: 'The addresses or CIDR ranges of your proxies, whose X-Forwarded-For is believed',
    default: '',
    check: text
      .transform((list) => list.split(/[\s,]+/).filter(Boolean))
      .pipe(z.array(addressOrRange)),
    expected: 'IP addresses or CIDR ranges with commas between, such as 127.0.0.1,10.0.0.0/8',
    commands: SERVERS,
  },
} satisfies Record<string, Setting>;

export const ALL_SETTINGS: Setting[] = Object.values(SETTINGS);

export const defaultInWords = (setting: Setting): string =>
  setting.default || setting.ifUnset || 'none';
