// Makes the app's PNG icons from its SVG.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './browser.js';

const browser = await chromium.launch(chromiumOptions());
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const svg = readFileSync('src/site/public/icon.svg', 'utf8');
  // Square, since phones round an icon's corners themselves.
  await page.setContent(`<body style="margin:0;background:#1a2436;display:grid">${svg}`);
  await page.screenshot({ path: `src/site/public/icon-${size}.png` });
}
await browser.close();
