import { writeFileSync } from 'node:fs';
import { referencePages } from './pages.ts';

for (const { file, text } of await referencePages()) writeFileSync(file, text);
