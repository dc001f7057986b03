// Training steps a second on one core, with random actions and an observation each.
// A step that only begins an episode is paid for, but not counted.
import { execFileSync } from 'node:child_process';
import { createEnv } from '../dist/package/env.js';
import { median, table } from './report.js';

const SECONDS = 1;
const small = { width: 10, height: 10 };
const large = { width: 30, height: 30 };

const cases = {
  'board, 10×10': { options: small },
  'window of 11×11, 10×10': { options: small, observation: 'window' },
  'window of 11×11, 30×30': { options: large, observation: 'window' },
  'planes, 10×10': { options: small, observation: 'planes' },
  'window, four snakes on 30×30': { options: { ...large, players: 4 }, observation: 'window' },
  'board, 20×20 with mines': { options: { width: 20, height: 20, mines: true } },
  'board, 10×10, one game': { options: small, count: 1 },
};

/** Runs in a process of its own, so that no case slows another. */
function measure(settings) {
  const env = createEnv({ count: 256, seed: 1, ...settings });
  const actions = Array.from({ length: 1009 }, () =>
    Uint8Array.from({ length: env.agents }, () => Math.random() * 4),
  );
  env.reset();
  const round = () => {
    const startMs = performance.now();
    let steps = 0;
    while (performance.now() - startMs < 1000 * SECONDS) {
      for (const row of actions) for (const acted of env.step(row).acted) steps += acted;
    }
    return steps / (performance.now() - startMs) / 1000;
  };
  return median([round(), round(), round()]);
}

const inPython = `
import json, statistics, sys, time
import numpy as np
sys.path.append("python")
from snake_arcade import SnakeVectorEnv
env = SnakeVectorEnv(**{"count": 256, "seed": 1, **json.loads(sys.argv[1])})
actions = np.random.default_rng().integers(4, size=(1009, env.num_envs))
env.reset()
def once():
    start, steps = time.perf_counter(), 0
    while time.perf_counter() - start < ${SECONDS}:
        steps += sum(np.count_nonzero(env.step(row)[4]["acted"]) for row in actions)
    return steps / (time.perf_counter() - start) / 1e6
print(statistics.median([once(), once(), once()]))`;

const [only] = process.argv.slice(2);
if (only) console.log(measure(cases[only]));
else {
  const rows = Object.entries(cases).map(([name, settings]) => [
    name,
    {
      'Node.js': Number(execFileSync(process.execPath, [process.argv[1], name])),
      Python: Number(execFileSync('python3', ['-B', '-c', inPython, JSON.stringify(settings)])),
    },
  ]);
  table('Million steps a second, in 256 games', Object.fromEntries(rows));
}
