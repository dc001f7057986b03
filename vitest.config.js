import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{src,server/src}/**/*.test.ts'],
    setupFiles: 'scripts/seed-properties.js',
    testTimeout: 60_000,
  },
});
