import usual from '../playwright.config.js';

process.env.FULL_LENGTH = 'yes';

/** The stress tests at their full length. `npm test` runs a short stretch of each. */
export default {
  ...usual,
  testDir: '../e2e',
  testMatch: ['monkey.spec.js', 'heap.spec.js', 'layout-rules.spec.js'],
  outputDir: '../test-results/stress',
  timeout: 600_000,
  reporter: 'list',
};
