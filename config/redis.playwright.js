import { defineConfig } from '@playwright/test';
import usual from '../playwright.config.js';

/** The tests that need `redis-server` on the PATH. */
export default defineConfig({
  ...usual,
  testDir: '../e2e/redis',
  testIgnore: [],
  outputDir: '../test-results',
});
