import { defineConfig } from '@playwright/test';

/** The tests of the built command and server. It leaves out the usual config, which installs Chromium. */
export default defineConfig({
  testDir: '../e2e',
  testMatch: '{battlesnake,bench-command,operator,python-bots,serve,server,verify}.spec.js',
  grepInvert: /@browser/,
  outputDir: '../test-results',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'dot',
});
