// Replays are played here, so that no room waits for them.
import { setPriority } from 'node:os';
import * as v from 'valibot';
import type { Refusal } from '../../../src/online/protocol.js';
import judge, { type JudgedGame } from './judge.js';

/** No replay comes near it. */
const MAX_DEPTH = 10;

// Rooms come first where both want the same core. Only on Linux is this for one thread alone.
if (process.platform === 'linux') setPriority(19);

const isDeeperThan = (depth: number, value: unknown): boolean =>
  typeof value === 'object' &&
  value !== null &&
  (depth === 0 || Object.values(value).some((inner) => isDeeperThan(depth - 1, inner)));

const bodySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.check((body) => !isDeeperThan(MAX_DEPTH, body)),
  v.object({ name: v.optional(v.string()), replay: v.looseObject({}) }),
);

export interface JudgedBody {
  readonly name: string | undefined;
  readonly game: JudgedGame;
}

/** It takes the request's text, since even parsing that may be slow. */
export default function judgeBody([boardId, text]: [string, unknown]): JudgedBody | Refusal {
  const body = v.safeParse(bodySchema, text);
  if (!body.success) return 'malformed';
  const game = judge({ boardId, data: body.output.replay });
  return typeof game === 'string' ? game : { name: body.output.name, game };
}
