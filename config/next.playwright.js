import { defineConfig } from '@playwright/test';
import usual from '../playwright.config.js';

/** The tests that install Next.js, and the package from a git URL, and build both. */
export default defineConfig({
  ...usual,
  testDir: '../e2e/next',
  testIgnore: [],
  outputDir: '../test-results',
});
