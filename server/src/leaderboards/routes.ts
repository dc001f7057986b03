import { json, type Request, type RequestHandler, Router, text } from 'express';
import {
  type Entry,
  findLeaderboard,
  isOpen,
  type Leaderboard,
  type Ranking,
} from '../../../src/boards/leaderboards.js';
import { type Refusal, tidyName } from '../../../src/online/protocol.js';
import { type AddressOf, Holdings, perMinute } from '../limits.js';
import { counters, requestSeconds } from '../metrics.js';
import type { NameFilter } from '../names.js';
import { RefusalError } from '../refusal.js';
import type { Leaderboards } from './leaderboards.js';
import type { Asker } from './thread.js';

const MAX_REPLAY_BYTES = 200_000;
const MAX_NAME_BYTES = 1000;
/** Each for a minute. A player who joins sends a result for each level that they have won. */
const PLAYER_READS = 300;
const PLAYER_WRITES = 120;
const ADDRESS_READS = 10_000;
const ADDRESS_WRITES = 10_000;
const ADDRESS_JOINS = 300;
/** The site sends one at a time, but it may be open in two tabs. */
const WAITING_REPLAYS_OF_A_PLAYER = 2;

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

export function leaderboardRoutes(
  boards: Leaderboards,
  names: NameFilter,
  addressOf: AddressOf,
): Router {
  /** The player counts first, so that one who floods does not use up what their class shares. */
  const limit = (ofPlayer: number, ofAddress: number): RequestHandler => {
    const countPlayer = perMinute(ofPlayer);
    const countAddress = perMinute(ofAddress);
    return async (request, response, next) => {
      const stopTimer = requestSeconds.startTimer({ method: request.method });
      response.on('finish', () => stopTimer()).set('Cache-Control', 'no-store');
      const token = tokenOf(request);
      if (token) await countPlayer(token);
      await countAddress(addressOf(request));
      next();
    };
  };
  const read = limit(PLAYER_READS, ADDRESS_READS);
  const write = limit(PLAYER_WRITES, ADDRESS_WRITES);
  const countJoin = perMinute(ADDRESS_JOINS);
  const nameBody = json({ limit: MAX_NAME_BYTES });
  const waitingReplays = new Holdings();

  const askerOf = (request: Request, lane = ''): Asker => ({
    owner: addressOf(request) + lane,
    hasLeft: () => request.socket.destroyed,
  });

  function nameOf({ body }: Request): string {
    const name = required(tidyName(body?.name) || undefined, 'badName');
    if (!names.allows(name)) throw new RefusalError('rudeName');
    return name;
  }

  /** A name may be from before the filter, or before the operator blocked a word. */
  const shown = (entry: Entry): Entry => {
    const name = tidyName(entry.name);
    return { ...entry, name: names.allows(name) ? name : '' };
  };

  async function rankingFor(request: Request): Promise<Ranking> {
    const { top, own, ...rest } = await boards.read(
      askerOf(request),
      'ranking',
      boardOf(request).id,
      tokenOf(request),
    );
    return { ...rest, top: top.map(shown), own: own && shown(own) };
  }

  /** Before the replay is read, let alone played. */
  const maySubmit: RequestHandler = async (request, _response, next) => {
    const board = boardOf(request);
    if (!isOpen(board, Date.now())) throw new RefusalError('boardClosed');
    const refusal = await boards.read(askerOf(request), 'refusalOf', playerOf(request), board.id);
    next(refusal && new RefusalError(refusal));
  };

  const submit: RequestHandler = async (request, response) => {
    const { id, rivals } = boardOf(request);
    const token = playerOf(request);
    if (waitingReplays.of(token) >= WAITING_REPLAYS_OF_A_PLAYER) throw new RefusalError('tooMany');
    // A game against rivals takes far longer to check, so those wait in a line of their own.
    const asker = askerOf(request, rivals.length > 0 ? ' rivals' : '');
    const judged = await boards.judge(asker, id, request.body).finally(waitingReplays.take(token));
    const name = tidyName(judged.name);
    await boards.write(asker, 'submit', id, token, names.allows(name) ? name : '', judged.game);
    counters.results.inc();
    response.json(await rankingFor(request));
  };

  return Router()
    .get('/boards/:board', read, async (request, response) => {
      response.json(await rankingFor(request));
    })
    .post(
      '/boards/:board',
      write,
      maySubmit,
      text({ type: 'application/json', limit: MAX_REPLAY_BYTES }),
      submit,
    )
    .get('/entries/:id', read, async (request, response) => {
      const replay = required(
        await boards.read(askerOf(request), 'replayOf', entryOf(request)),
        'noEntry',
      );
      response.type('json').send(required(replay || undefined, 'pruned'));
    })
    .delete('/entries/:id', write, async (request, response) => {
      await boards.write(askerOf(request), 'removeEntry', entryOf(request), playerOf(request));
      response.json({});
    })
    .post('/player', write, nameBody, async (request, response) => {
      const name = nameOf(request);
      await countJoin(addressOf(request));
      await boards.write(askerOf(request), 'addPlayer', playerOf(request), name);
      response.json({});
    })
    .put('/player', write, nameBody, async (request, response) => {
      await boards.write(askerOf(request), 'rename', playerOf(request), nameOf(request));
      response.json({});
    })
    .delete('/player', write, async (request, response) => {
      await boards.write(askerOf(request), 'removePlayer', playerOf(request));
      response.json({});
    });
}
