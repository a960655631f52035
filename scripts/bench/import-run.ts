/* Imports files into a new folder as a server would, and prints what that cost as JSON. */
import { readFileSync } from 'node:fs';
import { openStore } from '../../src/server/db/open-store.ts';
import { importFromRequest } from '../../src/server/intake/handler.ts';
import { ALL_AS_STATED } from '../../src/server/intake/plan/questions.ts';

export interface ImportCost {
  added: number;
  seconds: number;
  cpuSeconds: number;
  peakMegabytes: number;
}

const [dataDir = '', ...files] = process.argv.slice(2);
const store = openStore({ dataDir });
const [start, cpuAtStart] = [performance.now(), process.cpuUsage()];
const choices = JSON.stringify(ALL_AS_STATED);
let added = 0;
for (const file of files) {
  added += (await importFromRequest(store, readFileSync(file), { name: file, choices })).added;
}
const { user, system } = process.cpuUsage(cpuAtStart);
const cost: ImportCost = {
  added,
  seconds: (performance.now() - start) / 1000,
  cpuSeconds: (user + system) / 1e6,
  peakMegabytes: process.resourceUsage().maxRSS / 1024,
};
store.close();
console.log(JSON.stringify(cost));
