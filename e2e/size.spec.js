import { gzipSync } from 'node:zlib';
import { embed, expect, press, show, stateOf, test, visit } from './support/fixtures.js';
import { build } from './support/vite.js';

function expectWithin(name, bodies, budget) {
  const bytes = bodies.reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  console.log(`${name}: ${bytes} of ${budget} bytes, gzipped`);
  expect(bytes).toBeLessThanOrEqual(budget);
}

for (const [name, open, budget] of [
  ['the site', (page) => visit(page), 239_000],
  ['the element', (page) => embed(page, '<snake-game autofocus></snake-game>'), 120_000],
]) {
  test(`${name} is within its budget up to the first move`, async ({ page, game }) => {
    const bodies = [];
    page.on(
      'response',
      (response) => response.url().includes('/dist/') && bodies.push(response.body()),
    );
    await open(page);
    await press(page, 'Space');
    await page.waitForLoadState('networkidle');
    const loaded = await Promise.all(bodies);
    await show(page, 0);
    expect((await stateOf(game)).moves).toBe(1);
    expectWithin(name, loaded, budget);
  });
}

test('the engine is within its budget, as a bundler ships it', async () => {
  const rolldownOptions = { input: 'dist/package/engine.js', preserveEntrySignatures: 'strict' };
  const { output } = await build({
    configFile: false,
    logLevel: 'error',
    build: { write: false, rolldownOptions },
  });
  expectWithin(
    'the engine',
    output.map(({ code }) => code),
    29_000,
  );
});
