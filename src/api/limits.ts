const KB = 1024;
const MB = 1024 * KB;

export const LIMITS = {
  jsonBytes: MB,
  importBytes: 50 * MB,
  backupBytes: 20 * 1024 * MB,
  importRows: 200_000,
  pictureBytes: 20 * MB,
  /** A "50-megapixel" camera takes a little more than that. */
  picturePixels: 52_000_000,
  pictureSideRatio: 2_000,
  visitorBytes: 16 * KB,
  visitorWritesPerMinute: 60,
  wrongPasswords: 5,
  longSnapshotsWaiting: 8,
  /** For a password chosen in the admin, or through a one-time link. */
  shortestChosenPassword: 10,
  styleCharacters: 300,
  nameCharacters: 200,
  socialLinks: 8,
  writeUpCharacters: 50_000,
  /** Excel holds 32,767 characters in a cell, and spills the rest into the next row. */
  cellCharacters: 32_000,
  /** Of one form's unsaved typing, as JSON, with the saved text that it started from. */
  typingCopyCharacters: 300_000,
  allTypingCharacters: 6_000_000,
  standfirstCharacters: 500,
  /** Of the HTML that one text makes. */
  renderedCharacters: 500_000,
  statementCharacters: 1_000,
  minutesBetweenWikiChecks: 10,
  staleWriteUps: 50,
  playersPerRanking: 2_000,
  lowestRank: 99_999,
  rankingPoints: 1_000_000,
  statementsPerMatch: 100,
  errorLogEntries: 5_000,
  corrections: 5_000,
} as const;
