import type { Plugin } from 'vite';
import * as all from '../api/routes/all.ts';
import * as open from '../api/routes/open.ts';

const TABLES = { '/src/api/routes/all.ts': all, '/src/api/routes/open.ts': open };

/** Gives browsers the route tables ready made, so that they load neither the schemas nor zod. */
export function inlineRoutes(): Plugin {
  return {
    name: 'inline-routes',
    enforce: 'pre',
    applyToEnvironment: ({ name }) => name === 'client',
    load(id) {
      const [, table] = Object.entries(TABLES).find(([file]) => id.endsWith(file)) ?? [];
      return (
        table &&
        Object.entries(table)
          .map(([name, value]) => `export const ${name} = ${JSON.stringify(value)};`)
          .join('\n')
      );
    },
    generateBundle() {
      if ([...this.getModuleIds()].some((id) => id.includes('/node_modules/zod/')))
        this.error("A browser's script imports zod. Import only types from the API's schemas.");
    },
  };
}
