import { expect, isFullLength, test, visit } from './support/fixtures.js';

/** In the page: one game of 25 meals and a crash. Returns its game time. */
async function playAGame(element) {
  element.restart();
  await window.eat(element, 25);
  await window.show(6000, 20);
  await new Promise((resolve) => setTimeout(resolve));
  return element.game.elapsedMs;
}

/** The bytes of the page's own data, and apart from them those of code, which V8 goes on optimizing. */
async function weighHeap(devtools) {
  const chunks = [];
  const onChunk = ({ chunk }) => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', onChunk);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', onChunk);
  const { snapshot, nodes } = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const bytes = { data: 0, code: 0, native: 0 };
  for (let at = 0; at < nodes.length; at += fields.length) {
    const type = types[0][nodes[at + fields.indexOf('type')]];
    bytes[type in bytes ? type : 'data'] += nodes[at + fields.indexOf('self_size')];
  }
  const { nodes: domNodes, jsEventListeners } = await devtools.send('Memory.getDOMCounters');
  return { ...bytes, domNodes, jsEventListeners };
}

// Painting takes most of the time, and a smaller board leaves the same objects on the heap.
test.use({ viewport: { width: 400, height: 500 } });

test('a long evening of play leaves the heap flat', async ({ page, game }) => {
  await visit(page);
  // V8's cache of numbers as text grows once, by 64 kB, at a moment that depends on the numbers.
  await page.evaluate(
    () => Array.from({ length: 100_000 }, (_, whole) => `${whole} ${whole + 0.5}`).length,
  );
  const devtools = await page.context().newCDPSession(page);
  async function heapAfter(minutes) {
    for (let playedMs = 0; playedMs < minutes * 60_000; )
      playedMs += await game.evaluate(playAGame);
    return weighHeap(devtools);
  }
  // The first games load code, and fill the list of last results.
  const before = await heapAfter(7);
  const minutes = isFullLength ? 60 : 5;
  const after = await heapAfter(minutes);
  const growth = Object.fromEntries(
    Object.keys(after).map((key) => [key, after[key] - before[key]]),
  );
  console.log(`From ${before.data} bytes of data, ${minutes} minutes of game time added`, growth);
  expect(growth.data).toBeLessThan(15_000);
  expect(growth.domNodes).toBeLessThan(10);
  expect(growth.jsEventListeners).toBeLessThanOrEqual(0);
});
