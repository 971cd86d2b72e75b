import { defineConfig } from 'vitest/config'

export default defineConfig({
  test: {
    include: ['src/**/*.test.ts', 'test/**/*.test.ts'],
    setupFiles: ['test/setup.ts'],
    // Generous, so that a busy machine fails no test: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
})
