import { Command, InvalidArgumentError, Option } from 'commander';
import { readSettings, type Settings } from '../server/host/settings.ts';
import { ALL_SETTINGS, defaultInWords, type CommandName } from '../site/settings.ts';
import { BUCKET_VARIABLES } from '../storage/bucket-settings.ts';
import type { BacktestFlags } from './backtest.ts';
import type { DeployFlags } from './deploy.ts';
import type { ImportFlags } from './import.ts';
import type { RollbackFlags } from './rollback.ts';

export const program = new Command('squash-previews')
  .description('Previews of professional squash matches, published as static pages.')
  .showHelpAfterError('Add --help to see what it takes.');

function command(name: CommandName, description: string): Command {
  const lines = ALL_SETTINGS.filter(({ commands }) => commands.includes(name)).map(
    (setting) => `  ${setting.name.padEnd(16)}${setting.help} (${defaultInWords(setting)})`,
  );
  return program
    .command(name)
    .description(description)
    .addHelpText('after', `\nSettings, from the environment:\n${lines.join('\n')}`);
}

const BUCKET_HELP = Object.entries(BUCKET_VARIABLES).map(
  ([name, help]) => `  ${name.padEnd(23)}${help}`,
);

const settings = (): Settings => readSettings(process.env);

// Each command loads its own code, so that none waits for another's.
command('start', 'Serve the site and the API, and publish every change.').action(async () =>
  (await import('./start.ts')).start(settings()),
);

command('dev', 'As start, but render pages on request, with hot reload.').action(async () =>
  (await import('./dev.ts')).dev(settings()),
);

program
  .command('demo')
  .description(
    'Open a throwaway site in the middle of a tournament. It ignores every setting, and is removed when stopped.',
  )
  .action(async () => (await import('./demo/demo.ts')).demo());

command('build', 'Build the site from a running API into a folder of plain files.').action(
  async () => (await import('./build.ts')).build(settings()),
);

command(
  'import',
  'Add or update the matches in files or wiki articles, or a blog’s posts. Safe to repeat.',
)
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
  .option(
    '--answer <key=value>',
    'answer a question by its key, or all of a kind; it can be repeated',
    (answer: string, earlier: string[] = []) => [...earlier, answer],
  )
  .option('--fetch-pictures', 'fetch a blog’s pictures from the hosts that a dry run names')
  .option('--old-site <address>', 'where a blog was, if its export does not say')
  .option('--skip-bad-rows', 'import the rest when some rows cannot be read')
  .option('--dry-run', 'say what would change, and save nothing')
  .action(async (sources: string[], flags: ImportFlags) =>
    (await import('./import.ts')).importAll(settings(), sources, flags),
  );

command('export', 'Write every match as CSV, or to a .json file the whole archive.')
  .argument('<file>', 'the file to write')
  .action(async (file: string) => (await import('./export.ts')).exportTo(settings(), file));

command('backup', 'Write the database and pictures to one file. A server may be running.')
  .argument('<file>', 'the file to write')
  .action(async (file: string) => (await import('./backup.ts')).backUp(settings(), file));

command('restore', 'Check a backup, set the present data aside, and restore it.')
  .argument('[file]', 'a backup file, or the name of a copy in BACKUP_TO (the newest there)')
  .option('--list', 'show the copies in BACKUP_TO, and change nothing')
  .action(async (file: string | undefined, { list }: { list?: boolean }) => {
    const { listCopies, restore } = await import('./restore.ts');
    await (list ? listCopies(settings()) : restore(settings(), file));
  });

command(
  'password',
  'Set the password and end all sessions. It is asked for, piped in, OWNER_PASSWORD, or else made.',
)
  .option('--link', 'instead, print a one-time link for choosing it in a browser')
  .action(async ({ link }: { link?: boolean }) => {
    const { password, printLink } = await import('./password.ts');
    if (link) printLink(settings());
    else await password(settings());
  });

command('rollback', 'Serve an earlier release, and hold publishing until resumed.')
  .argument('[id]', 'the release to serve (the one before the live one)')
  .option('--list', 'show the releases that are kept, and change nothing')
  .option('--resume', 'end the hold, and publish what is saved')
  .action(async (id: string | undefined, flags: RollbackFlags) => {
    await (await import('./rollback.ts')).rollback(settings(), id, flags);
    if (flags.list || flags.resume) return;
    await (await import('./deploy.ts')).deployUnlessServed(settings());
  });

command('deploy', 'Copy the live release to a folder or a bucket. A server may be running.')
  .argument('[target]', 'a folder, or s3://bucket/prefix (DEPLOY_TO)')
  .option('--take-over', "replace another archive's site there; a terminal asks first")
  .addHelpText('after', `\nFor a bucket:\n${BUCKET_HELP.join('\n')}`)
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
