import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browser.js';

export default defineConfig({
  testDir: 'e2e',
  testIgnore: 'redis/**',
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 90_000,
  reporter: 'dot',
  use: {
    actionTimeout: 20_000,
    launchOptions: chromiumOptions({ prefersShell: true }),
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  },
});
