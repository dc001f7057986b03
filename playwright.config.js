import { defineConfig } from '@playwright/test';
import { chromiumOptions } from './scripts/browser.js';

const unusedFeatures = [
  // The full Chromium would load its address bar's popups, as web pages, for every test.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  'SpareRendererForSitePerProcess',
  // Chromium reads only the last such list, so these repeat Playwright's own.
  'AimEnabled',
  'AvoidCorsURLLoaderRestartOnRedirect',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsFirstBalancedModeAutoEnable',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
  'SuppressFullscreenFromUnfocusedView',
  'ThirdPartyStoragePartitioning',
];

const { executablePath, args } = chromiumOptions({ prefersShell: true });

/** Graphics and the network run in the browser's own process, which costs less. */
const fewerProcesses = [
  '--in-process-gpu',
  // The second is Playwright's own, which this list would otherwise replace.
  '--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface',
];

export default defineConfig({
  testDir: 'e2e',
  testIgnore: '{next,redis}/**',
  fullyParallel: true,
  forbidOnly: true,
  // One more than a small machine has cores, since many tests wait for a server or a timer.
  workers: 3,
  timeout: 90_000,
  reporter: 'dot',
  use: {
    actionTimeout: 20_000,
    launchOptions: {
      executablePath,
      args: [...args, ...fewerProcesses, `--disable-features=${unusedFeatures}`],
    },
    viewport: { width: 1280, height: 800 },
    serviceWorkers: 'block',
  },
});
