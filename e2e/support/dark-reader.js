import { fileURLToPath } from 'node:url';

export async function enableDarkReader(page) {
  await page.addScriptTag({ path: fileURLToPath(import.meta.resolve('darkreader/darkreader.js')) });
  await page.evaluate(() => window.DarkReader.enable({}));
}

/** The colours of the text and the ground of each of these. */
export const colorsOf = (parts) =>
  parts.evaluateAll((all) =>
    all.map((part) => `${getComputedStyle(part).color} ${getComputedStyle(part).backgroundColor}`),
  );
