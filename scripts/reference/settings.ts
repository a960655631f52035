import { ALL_SETTINGS, defaultInWords } from '../../src/site/settings.ts';
import { BUCKET_VARIABLES } from '../../src/storage/bucket-settings.ts';
import { code, table } from './markdown.ts';

export const settingsPage = (): string[] => [
  '# Settings',
  'Settings are environment variables, as in `PORT=8080 npm start`. An empty one counts as unset.',
  table(
    ['Setting', 'Default', 'Meaning', 'Must be'],
    ALL_SETTINGS.map((setting) => [
      code(setting.name),
      setting.default ? code(setting.default) : defaultInWords(setting),
      setting.help,
      setting.expected?.replace(/"(.*)"|https:\S+/, (whole, quoted) => code(quoted ?? whole)) ?? '',
    ]),
  ),
  '## Buckets',
  'A bucket in `DEPLOY_TO` or `BACKUP_TO` is reached with these alone.',
  table(
    ['Setting', 'Meaning'],
    Object.entries(BUCKET_VARIABLES).map(([name, help]) => [code(name), help]),
  ),
];
