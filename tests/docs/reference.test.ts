import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { referencePages } from '../../scripts/reference/pages.ts';

test('the reference says what is declared', async () => {
  for (const { file, text } of await referencePages()) {
    expect(readFileSync(file, 'utf8'), `${file} is stale: run "npm run reference"`).toBe(text);
  }
});
