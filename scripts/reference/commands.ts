import type { Command } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { program } from '../../src/cli/commands.ts';
import { ALL_SETTINGS } from '../../src/site/settings.ts';
import { code, table } from './markdown.ts';

const SCRIPTS = {
  test: 'Checks format, lint and types, then runs the unit and browser tests',
  format: 'Formats the code',
  reference: 'Writes the reference of calls, settings and commands',
  screenshots: 'Makes the manual’s pictures from the demo',
  bench: 'Runs the benchmarks',
  soak: 'Kills a server 100 times under writes, and checks that nothing is lost',
  'test:installer': 'As root, runs the installer and its upgrades in a Debian guest',
};

function commandSection(command: Command): string[] {
  const name = command.name();
  const help = command.createHelp();
  const usage = help.subcommandTerm(command);
  const typed =
    name in manifest.scripts ? `npm run ${usage.replace(' ', ' -- ')}` : `npm run cli -- ${usage}`;
  const takes = [
    ...command.registeredArguments.map((each) => [each.name(), each.description] as const),
    ...command.options.map((each) => [each.flags, each.description] as const),
  ];
  const settings = ALL_SETTINGS.filter(({ commands }) => commands.some((each) => each === name));
  return [
    `## ${name}`,
    code(typed),
    command.description(),
    takes.map(([term, meaning]) => `- ${code(term)}: ${meaning}`).join('\n'),
    settings.length > 0
      ? `[Settings](settings.md): ${settings.map((each) => code(each.name)).join(', ')}.`
      : '',
  ];
}

export const commandsPage = (): string[] => [
  '# Commands',
  'In an installed copy, type `squash-previews` and the name of the command. Each takes `--help`.',
  ...program.commands.flatMap(commandSection),
  '## In a checkout',
  table(
    ['Command', 'Does'],
    Object.entries(SCRIPTS).map(([name, does]) => [code(`npm run ${name}`), does]),
  ),
];
