import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['tests/**/*.test.{ts,tsx}'],
    maxWorkers: '100%',
    // Generous, so that a busy machine fails nothing: speed is the benchmark's business.
    testTimeout: 60_000,
    hookTimeout: 120_000,
  },
});
