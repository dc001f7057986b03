// The figures for Prometheus, and the port of their own that serves them.
import { createServer } from 'node:http';
import { Counter, collectDefaultMetrics, Gauge, Histogram, register } from 'prom-client';
import { listen, type ServeOptions } from '../../src/cli/listen.js';
import { log } from './log.js';

const counter = (name: string, help: string, labelNames: string[] = []): Counter =>
  new Counter({ name: `snake_${name}_total`, help, labelNames });

export const counters = {
  rounds: counter('rounds', 'Rounds begun.'),
  moves: counter('moves', 'Moves made in rooms.'),
  lateMoves: counter('late_moves', 'Moves sent 20 ms or more after their time.'),
  rushedBots: counter('rushed_bot_moves', 'Moves of a bot that had got no time to think.'),
  results: counter('results', 'Results taken by the leaderboards.'),
  refusals: counter('refusals', 'Requests and messages refused.', ['code']),
  errors: counter('errors', "Faults of the server's own, which the log describes."),
};

export const requestSeconds = new Histogram({
  name: 'snake_request_seconds',
  help: 'The time to answer a request of the leaderboards.',
  labelNames: ['method'],
});

export function addGauge(name: string, help: string, read: () => number | Promise<number>): void {
  const gauge: Gauge = new Gauge({
    name: `snake_${name}`,
    help,
    collect: async () => gauge.set(await read()),
  });
}

/** Since the process began. */
export async function totals(): Promise<Record<keyof typeof counters, number>> {
  const entries = Object.entries(counters).map(async ([name, counter]) => [
    name,
    (await counter.get()).values.reduce((sum, { value }) => sum + value, 0),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** A fault of the server's own. */
export function reportError(err: unknown, what: string): void {
  counters.errors.inc();
  log.error({ err }, what);
}

/** The game is worth more than its figures, so a port that is taken only gets a line in the log. */
export async function serveMetrics(options: ServeOptions): Promise<void> {
  collectDefaultMetrics();
  const server = createServer(async ({ url }, response) => {
    if (url !== '/metrics') return response.writeHead(404).end();
    response.setHeader('Content-Type', register.contentType).end(await register.metrics());
  });
  await listen(server, options).then(
    ({ port }) => log.info({ port }, 'serving /metrics'),
    () =>
      log.warn(
        { port: options.port },
        'cannot serve /metrics: see --metrics-port and --metrics-host',
      ),
  );
}
