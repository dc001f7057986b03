import { json, type Request, Router } from 'express';
import { Piscina } from 'piscina';
import * as v from 'valibot';
import { findLeaderboard, isOpen, type Leaderboard } from '../../../src/boards/leaderboards.js';
import { nameSchema, type Refusal } from '../../../src/online/protocol.js';
import { perMinute, RefusalError } from '../refusal.js';
import type { Database } from './database.js';
import type { JudgedGame } from './judge.js';

const MAX_BODY_BYTES = 200_000;
const READS_A_MINUTE = 300;
const WRITES_A_MINUTE = 60;
/** Past so many waiting replays or queries, the server says that it is busy. */
const MAX_WAITING = 200;

/** The file lies beside the built server. */
function threadOf(file: string, workerData?: object): <T>(task: unknown) => Promise<T> {
  const filename = new URL(/* @vite-ignore */ file, import.meta.url).href;
  const pool = new Piscina({ filename, workerData, minThreads: 1, maxThreads: 1 });
  return async (task) => {
    if (pool.queueSize >= MAX_WAITING) throw new RefusalError('busy');
    return pool.run(task);
  };
}

const tokenOf = (request: Request): string | undefined =>
  /^Bearer ([\w-]{32,64})$/.exec(request.get('Authorization') ?? '')?.[1];

function required<T>(value: T | undefined, refusal: Refusal): T {
  if (value === undefined) throw new RefusalError(refusal);
  return value;
}

const playerOf = (request: Request): string => required(tokenOf(request), 'malformed');
const boardOf = ({ params }: Request): Leaderboard =>
  required(findLeaderboard(`${params.board}`), 'noBoard');
const entryOf = ({ params }: Request): number =>
  Number(required(/^\d{1,15}$/.exec(`${params.id}`)?.[0], 'noEntry'));

function nameOf({ body }: Request): string {
  const name = v.safeParse(nameSchema, body?.name);
  return required((name.success && name.output) || undefined, 'badName');
}

/** Rejects if the database cannot be opened. */
export async function leaderboardRoutes(folder: string): Promise<Router> {
  const judge = threadOf('./judge.js');
  const databaseThread = threadOf('./database-thread.js', { folder });
  const query = <Method extends keyof Database>(
    method: Method,
    ...args: Parameters<Database[Method]>
  ) => databaseThread<Awaited<ReturnType<Database[Method]>>>([method, ...args]);
  await query('ranking', '');

  const router = Router();
  const read = perMinute(READS_A_MINUTE);
  const write = [perMinute(WRITES_A_MINUTE), json({ limit: MAX_BODY_BYTES })];

  router.get('/boards/:board', read, async (request, response) => {
    response.json(await query('ranking', boardOf(request).id, tokenOf(request)));
  });
  router.post('/boards/:board', ...write, async (request, response) => {
    const board = boardOf(request);
    const token = playerOf(request);
    const name = nameOf(request);
    if (!isOpen(board, Date.now())) throw new RefusalError('boardClosed');
    const data = { ...request.body.replay };
    const result = await judge<JudgedGame | Refusal>({ boardId: board.id, data });
    if (typeof result === 'string') throw new RefusalError(result);
    const refusal = await query('submit', board.id, token, name, result);
    if (refusal) throw new RefusalError(refusal);
    response.json(await query('ranking', board.id, token));
  });
  router.get('/entries/:id', read, async (request, response) => {
    const replay = required(await query('replayOf', entryOf(request)), 'noEntry');
    response.type('json').send(replay);
  });
  router.delete('/entries/:id', ...write, async (request, response) => {
    if (!(await query('removeEntry', entryOf(request), playerOf(request))))
      throw new RefusalError('noEntry');
    response.json({});
  });
  router.post('/player', ...write, async (request, response) => {
    await query('addPlayer', playerOf(request), nameOf(request));
    response.json({});
  });
  router.put('/player', ...write, async (request, response) => {
    await query('rename', playerOf(request), nameOf(request));
    response.json({});
  });
  router.delete('/player', ...write, async (request, response) => {
    await query('removePlayer', playerOf(request));
    response.json({});
  });
  return router;
}
