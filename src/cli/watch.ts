import { createServer } from 'node:http';
import open from 'open';
import { readReplay } from '../formats/replay.js';
import { listen } from './listen.js';
import { printable } from './print.js';
import { serveSite } from './serve.js';
import { readJsonFile } from './verify.js';

const LAST_MOVES = 20;

interface WatchOptions {
  readonly end?: boolean;
  readonly move?: number;
  readonly port: number;
  readonly open: boolean;
}

/** Serves the site with one more file, which its address `#watch` plays. No link could hold a long game. */
export async function watch(file: string, options: WatchOptions): Promise<void> {
  const { data, moves } = await readJsonFile(file)
    .then((data) => ({ data, moves: readReplay(data).record.moves }))
    .catch((error: Error) => Promise.reject(new Error(`${file}: ${error.message}`)));
  const move = options.move ?? (options.end ? Math.max(0, moves - LAST_MOVES) : 0);
  if (move > moves) throw new Error(`--move is ${move}, but ${file} has only ${moves} moves`);

  const site = serveSite();
  const server = createServer((request, response) => {
    if (request.url !== '/watched.json') return site(request, response);
    response.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' });
    response.end(JSON.stringify(data));
  });
  const { address, port } = await listen(server, { port: options.port, host: '127.0.0.1' });
  const url = `http://${address}:${port}/#watch${move > 0 ? `&move=${move}` : ''}`;
  console.log(printable(`${file} is at ${url} (Ctrl+C stops it)`));
  // The address is printed, so a machine with no browser loses nothing.
  if (options.open && process.stdout.isTTY) await open(url).catch(() => {});
}
