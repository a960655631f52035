import { join } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { callsPage } from './calls.ts';
import { commandsPage } from './commands.ts';
import { settingsPage } from './settings.ts';

const PAGES = { calls: callsPage, settings: settingsPage, commands: commandsPage };
const NOTICE = '<!-- Written by `npm run reference` from the declarations in src/. Edit those. -->';

/** The generated pages of the reference, as they should stand. */
export function referencePages(): Promise<{ file: string; text: string }[]> {
  return Promise.all(
    Object.entries(PAGES).map(async ([name, page]) => {
      const file = join(import.meta.dirname, '../../docs/reference', `${name}.md`);
      const options = { ...(await resolveConfig(file)), filepath: file };
      return { file, text: await format([NOTICE, ...page()].join('\n\n'), options) };
    }),
  );
}
