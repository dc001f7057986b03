import { stat } from 'node:fs/promises';
import { createServer } from 'node:http';
import open from 'open';
import type { BenchSetup } from '../bench/setup.js';
import { listen } from '../listen.js';
import { importModes, withModeHint } from '../modules.js';
import { printable } from '../print.js';
import { serveFolder, serveSite } from '../serve.js';
import { listPage } from './list-page.js';
import { ENGINE_FOLDER, modesScript } from './modes-script.js';
import { gameInFile, gameOfBot, gamesInFolder, type WatchedGame } from './watched-games.js';

const LAST_MOVES = 20;

export interface WatchOptions extends BenchSetup {
  readonly end?: boolean;
  readonly move?: number;
  readonly port: number;
  readonly open: boolean;
}

/** Where the site plays it. */
function addressOf({ id, moves }: WatchedGame, options: WatchOptions): string {
  const move = Math.min(moves, options.move ?? (options.end ? moves - LAST_MOVES : 0));
  return `/#watch${id ? `=${encodeURIComponent(id)}` : ''}${move > 0 ? `&move=${move}` : ''}`;
}

/** Without a path, those that the bot plays now. There are none if that is interrupted. */
async function gamesToWatch(path: string | undefined, options: WatchOptions) {
  if (path === undefined) return gameOfBot(options);
  const modes = await importModes(options.mode);
  try {
    const isFolder = (await stat(path)).isDirectory();
    return await (isFolder ? gamesInFolder(path, modes) : gameInFile(path, modes));
  } catch (error) {
    const hint = /\.([cm]?[jt]sx?|py)$/.test(path) ? '. If it is a bot, name it with --bot' : '';
    throw new Error(`${path}: ${withModeHint(error as Error)}${hint}`);
  }
}

/** Serves the site with more files, which its address `#watch` plays. No link could hold a long game. */
export async function watch(path: string | undefined, options: WatchOptions): Promise<void> {
  const games = await gamesToWatch(path, options);
  if (games.length === 0) return;
  const [first] = games;
  const title = path ?? 'The game';
  const isFolder = first.id !== '';
  if (!isFolder && (options.move ?? 0) > first.moves)
    throw new Error(
      `--move is ${options.move}, but ${path ?? 'the game'} has only ${first.moves} moves`,
    );
  const modes = await modesScript(options.mode ?? []);

  const contentAt = async (url: URL): Promise<[type: string, body: string] | undefined> => {
    if (url.pathname === '/watched-modes.js') return ['text/javascript', modes];
    if (url.pathname === '/games' && isFolder)
      return ['text/html', listPage(title, games, (game) => addressOf(game, options))];
    if (url.pathname !== '/watched.json') return undefined;
    const game = games.find(({ id }) => id === (url.searchParams.get('game') ?? ''));
    return game && ['application/json', JSON.stringify(await game.read())];
  };
  const site = serveSite();
  const engine = serveFolder('.');
  const server = createServer(async (request, response) => {
    const target = request.url ?? '';
    if (target.startsWith(ENGINE_FOLDER)) {
      request.url = target.slice(ENGINE_FOLDER.length - 1);
      return engine(request, response);
    }
    const url = URL.canParse(target, 'http://host') && new URL(target, 'http://host');
    // A file may have gone from the folder since.
    const content = url && (await contentAt(url).catch(() => undefined));
    if (!content) return site(request, response);
    const [type, body] = content;
    response.writeHead(200, {
      'Content-Type': `${type}; charset=utf-8`,
      'Cache-Control': 'no-store',
    });
    response.end(body);
  });
  const { address, port } = await listen(server, { port: options.port, host: '127.0.0.1' });
  const url = `http://${address}:${port}${isFolder ? '/games' : addressOf(first, options)}`;
  console.log(printable(`${title} is at ${url} (Ctrl+C stops it)`));
  // The address is printed, so a machine with no browser loses nothing.
  if (options.open && process.stdout.isTTY) await open(url).catch(() => {});
}
