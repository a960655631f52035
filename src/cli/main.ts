import { Command, InvalidArgumentError, Option } from 'commander';
import { ApiError } from '../api/errors.ts';
import { readSettings, type Settings } from '../server/host/settings.ts';
import type { BacktestFlags } from './backtest.ts';
import type { DeployFlags } from './deploy.ts';
import type { ImportFlags } from './import.ts';
import type { RollbackFlags } from './rollback.ts';

const SETTING_HELP = {
  HOST: 'where to listen (127.0.0.1)',
  PORT: 'the port, or 0 for any free one (4321)',
  DATA_DIR: 'the folder for everything written at run time (./data)',
  OUT_DIR: 'the folder to build into (./dist)',
  SITE_URL: 'the public address, which may have a path (the listening address)',
  API_URL: "the API's origin, when the site is hosted elsewhere",
  VISIT_COUNTER: 'a visit counter’s script and its data- attributes (none)',
  OWNER_PASSWORD: "the owner's password (made at first start, and printed once)",
  OWNER_KEY: 'a key for programs, sent as "Authorization: Bearer KEY"',
  STARTER: '0 starts a new data folder without the starter archive (1)',
  REBUILD_CRON: 'when to rebuild the whole site, or off (0 4 * * *)',
  BACKUP_CRON: 'when to take a backup, or off (0 3 * * *)',
  BACKUPS_KEPT: 'how many scheduled backups to keep, and how many manual ones (14)',
  BACKUP_TO: 'a folder or s3://bucket/prefix that start copies backups to (none)',
  WIKI_URL: 'the api.php of a wiki to read besides Wikimedia’s',
  TRUST_PROXY: 'the addresses or CIDR ranges whose X-Forwarded-For is believed (none)',
  DEPLOY_TO: 'a folder or s3://bucket/prefix that start copies each release to (none)',
  DEPLOY_HOST: 's3, cloudflare, netlify or github: a deploy adds the files that it needs (none)',
};
type SettingName = keyof typeof SETTING_HELP;

const SERVER_SETTINGS = (Object.keys(SETTING_HELP) as SettingName[]).filter(
  (name) => name !== 'OUT_DIR',
);

const program = new Command('squash-previews')
  .description('Previews of professional squash matches, published as static pages.')
  .showHelpAfterError('Add --help to see what it takes.');

function command(name: string, description: string, settingNames: SettingName[]): Command {
  const lines = settingNames.map((setting) => `  ${setting.padEnd(16)}${SETTING_HELP[setting]}`);
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nSettings, from the environment:\n${lines.join('\n')}`);
}

const settings = (): Settings => readSettings(process.env);

// Each command loads its own code, so that none waits for another's.
command('start', 'Serve the site and the API, and publish every change.', SERVER_SETTINGS).action(
  async () => (await import('./start.ts')).start(settings()),
);

command('dev', 'As start, but render pages on request, with hot reload.', SERVER_SETTINGS).action(
  async () => (await import('./dev.ts')).dev(settings()),
);

command('build', 'Build the site from a running API into a folder of plain files.', [
  'API_URL',
  'OUT_DIR',
  'SITE_URL',
  'VISIT_COUNTER',
  'HOST',
  'PORT',
]).action(async () => (await import('./build.ts')).build(settings()));

command('import', 'Add or update the matches in files or wiki articles. Safe to repeat.', [
  'DATA_DIR',
  'STARTER',
  'WIKI_URL',
])
  .argument('<file...>', 'the files to read, or the addresses of articles')
  .option('--tournament <id>', 'the tournament, for rows that name none')
  .option('--round <name>', 'the round, for rows that name none')
  .option(
    '--date <date>',
    'the day as YYYY-MM-DD, for rows that give none; for an article, its last day',
  )
  .option('--draw <draw>', 'men or women, for rows that say neither')
  .option('--as <kind>', 'draw, for a draw sheet, or ranking, for world ranking lists')
  .option('--date-order <order>', 'dmy or mdy, for dates such as 3/7/2024')
  .option('--skip-bad-rows', 'import the rest when some rows cannot be read')
  .option('--dry-run', 'say what would change, and save nothing')
  .action(async (sources: string[], flags: ImportFlags) =>
    (await import('./import.ts')).importAll(settings(), sources, flags),
  );

command('export', 'Write every match as CSV, or to a .json file the whole archive.', ['DATA_DIR'])
  .argument('<file>', 'the file to write')
  .action(async (file: string) => (await import('./export.ts')).exportTo(settings(), file));

command('backup', 'Write the database and pictures to one file. A server may be running.', [
  'DATA_DIR',
])
  .argument('<file>', 'the file to write')
  .action(async (file: string) => (await import('./backup.ts')).backUp(settings(), file));

command('restore', 'Check a backup, set the present data aside, and restore it.', [
  'DATA_DIR',
  'BACKUP_TO',
])
  .argument('[file]', 'a backup file, or the name of a copy in BACKUP_TO (the newest there)')
  .option('--list', 'show the copies in BACKUP_TO, and change nothing')
  .action(async (file: string | undefined, { list }: { list?: boolean }) => {
    const { listCopies, restore } = await import('./restore.ts');
    await (list ? listCopies(settings()) : restore(settings(), file));
  });

command(
  'password',
  'Set the password and end all sessions. It is asked for, piped in, OWNER_PASSWORD, or else made.',
  ['DATA_DIR', 'OWNER_PASSWORD', 'SITE_URL'],
)
  .option('--link', 'instead, print a one-time link for choosing it in a browser')
  .action(async ({ link }: { link?: boolean }) => {
    const { password, printLink } = await import('./password.ts');
    if (link) printLink(settings());
    else await password(settings());
  });

command('rollback', 'Serve an earlier release, and hold publishing until resumed.', [
  'DATA_DIR',
  'DEPLOY_TO',
  'DEPLOY_HOST',
])
  .argument('[id]', 'the release to serve (the one before the live one)')
  .option('--list', 'show the releases that are kept, and change nothing')
  .option('--resume', 'end the hold, and publish what is saved')
  .action(async (id: string | undefined, flags: RollbackFlags) => {
    await (await import('./rollback.ts')).rollback(settings(), id, flags);
    if (flags.list || flags.resume) return;
    await (await import('./deploy.ts')).deployUnlessServed(settings());
  });

command('deploy', 'Copy the live release to a folder or a bucket. A server may be running.', [
  'DATA_DIR',
  'DEPLOY_TO',
  'DEPLOY_HOST',
])
  .argument('[target]', 'a folder, or s3://bucket/prefix (DEPLOY_TO)')
  .option('--take-over', "replace another archive's site there; a terminal asks first")
  .addHelpText(
    'after',
    '\nA bucket needs AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY, and takes\n' +
      'AWS_SESSION_TOKEN, AWS_REGION and AWS_ENDPOINT_URL.',
  )
  .action(async (target: string | undefined, flags: DeployFlags) =>
    (await import('./deploy.ts')).deploy(settings(), target, flags),
  );

function year(text: string): number {
  if (!/^[1-9]\d{3}$/.test(text)) throw new InvalidArgumentError('Give a year, such as 2015.');
  return Number(text);
}

program
  .command('backtest')
  .description('Score the forecasts on files of results. It touches no data folder.')
  .argument('<files...>', 'the files to read, as import would')
  .option('--from <year>', 'the first year to score; earlier ones are still learnt from', year)
  .option('--to <year>', 'the last year to score', year)
  .option('--cold', 'forget the years before --from, as a new site would')
  .addOption(
    new Option('--fit <year>', 'instead, print weights fitted on the years up to this one')
      .argParser(year)
      .conflicts(['from', 'to', 'cold']),
  )
  .option('--fit-men <year>', "with --fit, a different last year for the men's results", year)
  .action(async (files: string[], flags: BacktestFlags) =>
    (await import('./backtest.ts')).runBacktest(files, flags),
  );

try {
  await program.parseAsync();
} catch (error) {
  // Commands take ids and flags, so their refusals name them.
  const forPrograms = error instanceof ApiError ? error.forPrograms : undefined;
  console.error(forPrograms ?? (error instanceof Error ? error.message : error));
  process.exitCode = 1;
}
// Let piped output drain, then leave whatever a failed start still has open.
process.stdout.write('', () => process.stderr.write('', () => process.exit()));
