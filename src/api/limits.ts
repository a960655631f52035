const KB = 1024;
const MB = 1024 * KB;

/** Each one's comment, of one line, names it in the reference. */
export const LIMITS = {
  /** The owner's JSON body. */
  jsonBytes: MB,
  /** A file to import. */
  importBytes: 50 * MB,
  /** A blog's export as a zip, with its pictures. */
  blogZipBytes: 200 * MB,
  /** The XML, JSON or HTML in a blog's export. */
  blogTextBytes: 80 * MB,
  /** Files in a blog's zip. */
  blogZipFiles: 60_000,
  /** Posts in a blog's export. */
  blogPosts: 10_000,
  /** Characters in the HTML of one of its posts. */
  postHtmlCharacters: 1_000_000,
  /** Minutes that one import spends on a blog's pictures, after which the rest wait for another. */
  minutesForPictures: 3,
  /** An uploaded backup. */
  backupBytes: 20 * 1024 * MB,
  /** Rows in an import. */
  importRows: 200_000,
  /** A picture. */
  pictureBytes: 20 * MB,
  /** Pixels in a picture, as a "50-megapixel" camera takes a few more than it says. */
  picturePixels: 52_000_000,
  /** A picture's long side over its short one. */
  pictureSideRatio: 2_000,
  /** A visitor's JSON body. */
  visitorBytes: 16 * KB,
  /** Visitors' writes from one address in a minute. */
  visitorWritesPerMinute: 60,
  /** Wrong passwords from one address, or wrong keys, before a wait that doubles from 30 seconds up to an hour. */
  wrongPasswords: 5,
  /** Different long snapshots that visitors may be waiting for. */
  longSnapshotsWaiting: 8,
  /** The fewest characters in a password chosen in the admin or through a one-time link. */
  shortestChosenPassword: 10,
  /** Characters in a player's style. */
  styleCharacters: 300,
  /** Characters in a name. */
  nameCharacters: 200,
  /** The site's social links. */
  socialLinks: 8,
  /** Characters in the pasted code of a sign-up form. */
  pastedFormCharacters: 100_000,
  /** Characters in what is kept of a sign-up form, as JSON. */
  signupFormCharacters: 2_000,
  /** Characters in a write-up or an article. */
  writeUpCharacters: 50_000,
  /** Characters in an exported cell, as Excel spills any past 32,767 into the next row. */
  cellCharacters: 32_000,
  /** Characters in one form's unsaved typing, as JSON, with the saved text that it started from. */
  typingCopyCharacters: 300_000,
  /** Characters in all unsaved typing. */
  allTypingCharacters: 6_000_000,
  /** Characters in a standfirst. */
  standfirstCharacters: 500,
  /** Old addresses of one article. */
  formerPaths: 20,
  /** Characters in an old address. */
  formerPathCharacters: 500,
  /** Characters in the HTML that one text makes. */
  renderedCharacters: 500_000,
  /** Characters in a statement. */
  statementCharacters: 1_000,
  /** Minutes between checks of a followed wiki page. */
  minutesBetweenWikiChecks: 10,
  /** Stale write-ups listed at once. */
  staleWriteUps: 50,
  /** Players in a ranking list. */
  playersPerRanking: 2_000,
  /** The lowest rank. */
  lowestRank: 99_999,
  /** A player's ranking points. */
  rankingPoints: 1_000_000,
  /** Written statements in a match. */
  statementsPerMatch: 100,
  /** Entries in the error log, which keeps the newest. */
  errorLogEntries: 5_000,
  /** Corrections in the inbox, which then refuses more. */
  corrections: 5_000,
  /** The text of the corrections in the inbox. */
  inboxBytes: 16 * MB,
  /** Corrections from one address in a day. */
  correctionsPerDay: 200,
  /** Seconds for which an arriving body may fall silent, or fall behind the slowest rate. */
  bodyPatienceSeconds: 20,
  /** The slowest rate of an arriving body, in bytes a second. */
  slowestBodyBytesPerSecond: 10_000,
} as const;
