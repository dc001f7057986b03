import { expect, isFullLength, test, visit } from './support/fixtures.js';

test('a long evening of play leaves the heap flat', async ({ page, game }) => {
  const minutes = isFullLength ? 60 : 6;
  await visit(page);
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(minutesMore) {
    for (let playedMs = 0; playedMs < minutesMore * 60_000; ) {
      playedMs += await game.evaluate(async (element) => {
        element.restart();
        await window.eat(element, 25);
        await window.show(6000, 20);
        await new Promise((resolve) => setTimeout(resolve));
        return element.game.elapsedMs;
      });
    }
    await devtools.send('HeapProfiler.collectGarbage');
    return (await devtools.send('Runtime.getHeapUsage')).usedSize;
  }
  // The first games load code and compile it.
  const before = await heapAfter(6);
  const halfway = await heapAfter(minutes / 2);
  const after = await heapAfter(minutes / 2);
  console.log(
    `heap: ${before}, ${halfway} and ${after} bytes, over ${minutes} minutes of game time`,
  );
  expect(after - halfway).toBeLessThan(120_000);
});
