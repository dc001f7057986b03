// Makes the app's PNG icons from its SVG.
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { chromiumOptions } from './browser.js';

const browser = await chromium.launch(chromiumOptions());
// A phone may cut a maskable icon to any shape, so its picture keeps to the middle.
const icons = [
  { name: '192', size: 192, margin: 0 },
  { name: '512', size: 512, margin: 0 },
  { name: 'maskable', size: 512, margin: 72 },
];
for (const { name, size, margin } of icons) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  const svg = readFileSync('src/site/public/icon.svg', 'utf8');
  // Square, since phones round an icon's corners themselves.
  await page.setContent(`<body style="margin:${margin}px;background:#14306b;display:grid">${svg}`);
  await page.screenshot({ path: `src/site/public/icon-${name}.png` });
}
await browser.close();
