import usual from '../playwright.config.js';

/** The stress tests at their full length. `npm test` runs a short stretch of each. */
export default {
  ...usual,
  testDir: '../e2e',
  testMatch: 'stress.spec.js',
  outputDir: '../test-results/stress',
  timeout: 3_600_000,
  reporter: 'list',
  metadata: { monkeySteps: 50_000, minutes: 60 },
};
