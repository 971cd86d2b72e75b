import { defineConfig } from 'vitest/config'

const SLOW = 'test/{slow,browser}/**/*.test.ts'

export default defineConfig({
  test: {
    setupFiles: ['test/setup.ts'],
    // Generous, so that a busy machine fails no test: speed is the benchmark's business.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'quick', include: ['{src,test}/**/*.test.ts'], exclude: [SLOW] } },
      { extends: true, test: { name: 'slow', include: [SLOW] } },
    ],
  },
})
