import fc from 'fast-check';
import { afterAll, vi } from 'vitest';

// Every run tries the same cases. Set SEED to try others.
fc.configureGlobal({ seed: Number(process.env.SEED ?? 1) });

// The next file runs in the same worker.
afterAll(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
  vi.restoreAllMocks();
});
