import { globSync, readFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { COMPILE_CACHE } from './tests/support/command.ts';

const TESTS = 'tests/**/*.test.{ts,tsx}';

/** Browser code keeps its state in modules, and mocks and stubs change what other tests would see. */
const needsOwnProcess = (file: string): boolean =>
  /\bvi\.|globalThis|process\.(env\.\w+ =|chdir)|\/(stores|islands)\/|browser-api/.test(
    readFileSync(file, 'utf8'),
  );
const isolated = globSync(TESTS).filter(needsOwnProcess);

export default defineConfig({
  test: {
    // One more than the cores, since tests often wait for the disk or a clock.
    maxWorkers: availableParallelism() + 1,
    env: COMPILE_CACHE,
    // Generous, so that a busy machine fails nothing: speed is the benchmark's business.
    testTimeout: 60_000,
    hookTimeout: 120_000,
    projects: [
      // These load the sources once for each worker, where the others do so for each file.
      {
        extends: true,
        test: { name: 'shared', include: [TESTS], exclude: isolated, isolate: false },
      },
      { extends: true, test: { name: 'isolated', include: isolated } },
    ],
  },
});
